"""Links and tokens as text, for other tools."""

from collections.abc import Sequence
from pathlib import Path

from lexweave.bilingual.links import Links
from lexweave.corpus.edition import Edition
from lexweave.files import StrPath, write_text


def write_links(path: StrPath, links: Links, verses: Sequence[str]) -> None:
    """`id<TAB>0-0 1-2 …`, a line for each of `verses`."""
    found = links.by_verse()
    lines = (" ".join(f"{i}-{j}" for i, j in found[verse]) for verse in verses)
    write_text(
        path, "".join(f"{verse}\t{line}\n" for verse, line in zip(verses, lines, strict=True))
    )


def write_tokens(path: StrPath, editions: Sequence[Edition], verses: Sequence[str]) -> None:
    """Line for line with the links: the id, each edition's tokens, then each edition's own id."""
    rows = (
        [
            verse,
            *(" ".join(edition.tokens(verse)) for edition in editions),
            *(edition.own_id(verse) for edition in editions),
        ]
        for verse in verses
    )
    write_text(path, "".join("\t".join(row) + "\n" for row in rows))


def remove_links(tokens: StrPath) -> None:
    """Remove a pair's links of every method, since they may not fit its new tokens."""
    path = Path(tokens)
    for links in path.parent.glob(f"{path.stem}.*.links"):
        if Path(links.stem).stem == path.stem:
            links.unlink()

"""Links, tokens and lexicons as text, for other tools."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import regex

from lexweave.links.lexicon import Entry
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage.files import StrPath, replacing, write_tsv

_WORDED = regex.compile(r"[\p{L}\p{N}]")


def write_lines(path: StrPath, blocks: Iterable[Sequence[Iterable[object]]]) -> None:
    """Each block is columns of text, which are written with tabs between."""
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        for columns in blocks:
            file.writelines("\t".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def _write_by_link(path: StrPath, links: Links, words: list[str], used: Array, bare: bool) -> None:
    """Each link is written as the one of `words` that `used` gives for it."""
    order = np.lexsort((links.second.values, links.first.values, links.first.row_of_value))
    cells = np.array(words, object)[used[order]].tolist()
    lines = (" ".join(cells[start:stop]) for start, stop in pairwise(links.first.offsets.tolist()))
    write_lines(path, [[links.verses.tolist(), lines][bare:]])


def write_links(path: StrPath, links: Links, bare: bool = False) -> None:
    """`id<TAB>0-0 1-2 …`, or if `bare` the links alone."""
    keys = links.first.values.astype(np.int32) << 16 | links.second.values
    distinct, used = np.unique(keys, return_inverse=True)
    words = [f"{key >> 16}-{key & 0xFFFF}" for key in distinct.tolist()]
    _write_by_link(path, links, words, used, bare)


def write_scores(path: StrPath, links: Links, bare: bool = False) -> None:
    """`id<TAB>0.98 0.61 …`, link for link."""
    assert links.confidence is not None
    hundredths = np.rint(links.confidence.values * 100).astype(np.int64)
    _write_by_link(path, links, [f"{n / 100:.2f}" for n in range(101)], hundredths, bare)


def write_lexicon(path: StrPath, entries: Iterable[Entry]) -> None:
    """Pairs in which a word has no letter or digit are left out."""
    rows = [
        entry._asdict()
        | {"share_of_a": round(entry.share_of_a, 3), "share_of_b": round(entry.share_of_b, 3)}
        for entry in entries
        if _WORDED.search(entry.word_a) and _WORDED.search(entry.word_b)
    ]
    write_tsv(path, Entry._fields, rows)


def remove_links(tokens: StrPath) -> None:
    """Remove a pair's links and scores of every method, since they may not fit its new tokens."""
    path = Path(tokens)
    for kind in ("links", "scores"):
        for file in path.parent.glob(f"{path.stem}.*.{kind}"):
            if Path(file.stem).stem == path.stem:
                file.unlink()

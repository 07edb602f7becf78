"""Links, tokens and lexicons as text, for other tools."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from lexweave.links.columns import Column, chosen, encoded, joined, lines, numerals, paired
from lexweave.links.lexicon import Entry, Lexicon
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath, replacing
from lexweave.text.numbered import Text

ENTRIES_AT_A_TIME = 100_000
_HUNDREDTHS = encoded([f"{n / 100:.2f}" for n in range(101)])


def write_lines(path: StrPath, blocks: Iterable[Sequence[Iterable[object]]]) -> None:
    """Each block is columns of text, which are written with tabs between."""
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        for columns in blocks:
            file.writelines("\t".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def in_reading_order(links: Links) -> Links:
    """By the first edition's token, and then by the second's."""
    keys = (links.first.row_of_value << 20 | links.first.values) << 20 | links.second.values
    if (keys[1:] >= keys[:-1]).all():
        return links
    return links.picked(links.verses, Ragged(keys.argsort(), links.first.offsets))


def pharaoh_column(links: Links) -> Column:
    """`0-0 1-2 …`"""
    return _pairs_column(links.first, links.second.values, "-")


def spans_column(spans: Sequence[Sequence[tuple[int, int]]]) -> Column:
    """`0:3 4:9 …`"""
    starts, stops = np.fromiter(chain.from_iterable(spans), (np.int64, 2)).T
    return _pairs_column(Ragged.from_lengths(starts, [*map(len, spans)]), stops, ":")


def _pairs_column(first: Ragged, second: Array, sign: str) -> Column:
    words = numerals(max(first.values.max(initial=0), second.max(initial=0)))
    pairs = paired(words, [first.values, second], sign)
    return joined(pairs, Ragged(np.arange(len(pairs)), first.offsets))


def scores_column(links: Links) -> Column:
    """`0.98 0.61 …`, link for link."""
    assert links.confidence is not None
    return joined(_HUNDREDTHS, Ragged(np.rint(links.confidence.values * 100), links.first.offsets))


def tokens_column(text: Text) -> Column:
    return joined(encoded(text.vocabulary), text.tokens)


def _write_by_link(
    path: StrPath, links: Links, column: Callable[[Links], Column], bare: bool
) -> None:
    ids = [] if bare else [encoded([*map(str, links.verses.tolist())])]
    with replacing(path) as partial:
        partial.write_bytes(lines([*ids, column(in_reading_order(links))]))


def write_links(path: StrPath, links: Links, bare: bool = False) -> None:
    """Each line opens with its id and a tab, unless `bare`."""
    _write_by_link(path, links, pharaoh_column, bare)


def write_scores(path: StrPath, links: Links, bare: bool = False) -> None:
    _write_by_link(path, links, scores_column, bare)


def write_lexicon(path: StrPath, lexicon: Lexicon) -> None:
    lexicon = lexicon.worded()
    words = [encoded([*map(_quoted, vocabulary)]) for vocabulary in lexicon.vocabularies]
    thousandths = encoded([str(n / 1000) for n in range(1001)])
    with replacing(path) as partial, partial.open("wb") as file:
        file.write("\t".join(Entry._fields).encode() + b"\n")
        for start in range(0, len(lexicon.counts), ENTRIES_AT_A_TIME):
            part = slice(start, start + ENTRIES_AT_A_TIME)
            columns = [
                *map(chosen, words, lexicon.types[:, part]),
                encoded([*map(str, lexicon.counts[part].tolist())]),
                *(chosen(thousandths, np.rint(side * 1000)) for side in lexicon.shares[:, part]),
            ]
            file.write(lines(columns))


def _quoted(word: str) -> str:
    """As spreadsheets and the `csv` module read it."""
    return '"' + word.replace('"', '""') + '"' if '"' in word else word


def remove_links(tokens: StrPath) -> None:
    """Remove a pair's links and scores of every method, since they may not fit its new tokens."""
    path = Path(tokens)
    for kind in ("links", "scores"):
        for file in path.parent.glob(f"{path.stem}.*.{kind}"):
            if Path(file.stem).stem == path.stem:
                file.unlink()

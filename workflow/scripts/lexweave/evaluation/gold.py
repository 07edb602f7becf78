"""Gold links: `i-j` is sure and `ipj` only possible, with zero-based token positions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lexweave import store
from lexweave.corpus.edition import REPLACED, Edition, Span
from lexweave.corpus.keyed import read_keyed
from lexweave.errors import LineError, UserError
from lexweave.files import StrPath

Link = tuple[int, int]

_LINK = re.compile(r"([0-9]+)([-p?])([0-9]+)")


class LinkLine(NamedTuple):
    line: int
    id: str
    sure: set[Link]
    possible: set[Link]
    """The sure links too."""


class GoldVerse(NamedTuple):
    """A line of gold, moved onto the tokens of its canonical verse."""

    verse: str
    """Empty if the two editions do not have these two verses side by side."""
    bounds: list[int]
    """Start and stop of the gold's tokens in the first edition, then in the second."""
    sure: set[Link]
    possible: set[Link]


def read_links(path: StrPath) -> list[LinkLine]:
    lines = []
    for number, verse, text in read_keyed(path):
        line = LinkLine(number, verse, set(), set())
        for item in text.split():
            match = _LINK.fullmatch(item)
            if not match:
                raise LineError(path, number, f"expected a link such as 3-4 or 3p4, found {item!r}")
            link = int(match[1]), int(match[3])
            line.possible.add(link)
            if match[2] == "-":
                line.sure.add(link)
        lines.append(line)
    if not any(line.sure for line in lines):
        raise UserError(f"{path} holds no sure link")
    return lines


def place_gold(
    path: StrPath, names: Sequence[str], editions: Sequence[Edition], replaced: bool, sample: int
) -> list[GoldVerse]:
    """`replaced`: the gold indexes its own texts. `sample`: how many verses to keep, 0 for all."""
    lines = sorted(read_links(path), key=lambda line: line.id)
    if 0 < sample < len(lines):
        lines = [lines[index * len(lines) // sample] for index in range(sample)]
    spans = [edition.spans() for edition in editions]
    placed = []
    for line in lines:
        first, second = (own.get(REPLACED * replaced + line.id) for own in spans)
        if replaced and not (first and second):
            raise LineError(path, line.line, f"verse {line.id} is not in both of the gold_texts")
        if not first or not second or first.verse != second.verse:
            placed.append(GoldVerse("", [0] * 4, line.sure, line.possible))
            continue
        _check_range(path, line, names, (first, second))
        sure, possible = (
            {(i + first.start, j + second.start) for i, j in links} for links in line[2:]
        )
        placed.append(GoldVerse(first.verse, [*first[1:], *second[1:]], sure, possible))
    if not any(verse.verse for verse in placed):
        raise UserError(f"no verse of {path} is in both {names[0]} and {names[1]}")
    return placed


def _check_range(
    path: StrPath, line: LinkLine, names: Sequence[str], spans: Sequence[Span]
) -> None:
    for link in sorted(line.possible):
        for name, span, position in zip(names, spans, link, strict=True):
            if position >= span.stop - span.start:
                raise LineError(
                    path,
                    line.line,
                    f"the link {link[0]}-{link[1]} points past the {span.stop - span.start} tokens "
                    f"of {name}. Links count from 0, put {names[0]} first, and must index the "
                    "same tokens as the editions.",
                )


def save_gold(path: StrPath, gold: Iterable[GoldVerse]) -> None:
    rows = [
        (verse, bounds, sorted(sure), sorted(possible)) for verse, bounds, sure, possible in gold
    ]
    columns = map(list, zip(*rows, strict=True))
    store.write(path, "gold", dict(zip(GoldVerse._fields, columns, strict=True)))


def load_gold(path: StrPath) -> Iterator[GoldVerse]:
    for row in store.read(path, "gold").table.to_pylist():
        sure, possible = ({(i, j) for i, j in row[name]} for name in ("sure", "possible"))
        yield GoldVerse(row["verse"], row["bounds"], sure, possible)

"""Pharaoh's `3-4` for a sure link and `3p4` for a possible one: alone, or in a table's column."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from lexweave.errors import LineError
from lexweave.links.gold import Link
from lexweave.links.link_file import AS_WRITTEN, AlignedSentence, Entry, Reading
from lexweave.storage.files import InputFile
from lexweave.text.formats.delimited import Dialect, split_rows, tab_dialect
from lexweave.text.formats.source import LeftOut
from lexweave.text.formats.tables import read_sheet
from lexweave.text.tokenise import normalise, tokenise

OPENING_LINES = 500
SEPARATORS = ("\t", "|||", ";", ",")

_LINK = re.compile(r"([0-9]{1,9})([-p?])([0-9]{1,9})([SP]?)")
_LINKS = re.compile(r"\s*+(?:[0-9]++[-p?][0-9]++[SP]?\s*+)++")
_NUMBER_THEN_LINKS = re.compile(r"\s*([0-9]+) +(\S.*)")

Row = tuple[int, list[str]]
"""The number of a line, and its cells."""


class LinkParser(dict[str, Link]):
    """A file has millions of links but few distinct ones, so each is parsed once and shared."""

    def __init__(self, reading: Reading = AS_WRITTEN) -> None:
        self.reading = reading
        self.only_possible: set[str] = set()

    def __missing__(self, item: str) -> Link:
        if not (match := _LINK.fullmatch(item)):
            raise ValueError(f"expected a link such as 3-4 or 3p4, found {item[:30]!r}")
        link = int(match[1]), int(match[3])
        if self.reading.base and 0 in link:
            raise ValueError(f"{item} has a 0, so the links do not count from 1")
        if match[2] != "-" or match[4] == "P":
            self.only_possible.add(item)
        self[item] = self.reading.apply([link]).pop()
        return self[item]

    def parse(self, text: str) -> tuple[tuple[Link, ...], tuple[Link, ...]]:
        """The sure links, and all links."""
        items = normalise(text).split()
        possible = tuple(map(self.__getitem__, items))
        if not self.only_possible:
            return possible, possible
        return tuple([self[item] for item in items if item not in self.only_possible]), possible


class _Columns(NamedTuple):
    links: int
    id: int | None
    texts: list[int]


def read(file: InputFile, reading: Reading) -> Iterator[Entry]:
    """An entry for each line but a `#` comment or a header. With ids, blank lines have none."""
    is_table, rows = _rows(file)
    opening: list[Row] = []
    while found := list(islice(rows, OPENING_LINES)):
        opening += found
        if any(_has_links(cell) for _, cells in found for cell in cells):
            break
    columns, parser = _columns([cells for _, cells in opening]), LinkParser(reading)
    header = _header_rows(opening, columns.links) if is_table else 0
    for number, cells in chain(opening[header:], rows):
        try:
            label, text, sentences = _cells(cells, columns) if is_table else ("", cells[0], [])
            sure, possible = parser.parse(text)
        except ValueError as error:
            raise LineError(file.name, number, str(error)) from None
        tokens = None
        if sentences:
            first, second = (tokenise(sentence, "spaces") for sentence in sentences)
            tokens = (second, first) if reading.reversed else (first, second)
        if label or columns.id is None:
            yield Entry(number, label, sure, possible, bool(possible), tokens)


def _has_links(cell: str) -> bool:
    return bool(_LINKS.fullmatch(normalise(cell)))


def _separator(opening: Sequence[str]) -> str:
    """Empty for links alone. Tabs may stand between those too."""
    lines = [line.strip() for line in opening]
    items = (cell.strip() for line in lines for cell in line.split("\t"))
    if all(_LINK.fullmatch(item) or not item for item in items):
        return ""
    linked = [line for line in lines if _LINK.search(line)] or opening
    used = (mark for mark in SEPARATORS if any(mark in line for line in linked))
    return next(used, "\t" * any(map(_NUMBER_THEN_LINKS.fullmatch, linked)))


def _is_comment(cells: Sequence[str]) -> bool:
    """A row that opens with a hashtag or an id such as `#12`, and has links, is none."""
    return cells[0].lstrip()[:1] == "#" and not any(map(_has_links, cells[1:]))


def _rows(file: InputFile) -> tuple[bool, Iterator[Row]]:
    """Whether the file is a table, and its rows less the comments."""
    rows: Iterable[Row]
    if file.suffix == ".xlsx":
        separator, rows = "\t", enumerate((row or [""] for row in read_sheet(file, LeftOut())), 1)
    else:
        filled = (line for line in file.opening_lines() if line.strip())
        opening = [
            line for line in islice(filled, OPENING_LINES) if not _is_comment(line.split("\t"))
        ]
        separator = _separator(opening)
        if len(separator) == 1:
            dialect = tab_dialect(opening) if separator == "\t" else Dialect(separator)
            blocks = split_rows(file.line_blocks(), dialect, file.name)
            rows = (row for block in blocks for row in zip(*block, strict=True))
        else:
            lines = chain.from_iterable(file.line_blocks())
            rows = enumerate((line.split(separator or "\n") for line in lines), 1)
    return bool(separator), (
        (number, _parted(cells) if separator else cells)
        for number, cells in rows
        if not _is_comment(cells)
    )


def _parted(cells: list[str]) -> list[str]:
    """A space may stand for the tab after a number."""
    spaced = len(cells) == 1 and _NUMBER_THEN_LINKS.fullmatch(cells[0])
    return [*spaced.groups()] if spaced else cells


def _columns(rows: Sequence[list[str]]) -> _Columns:
    """Of the columns before the links, the last two are the sentences, and an odd one the ids."""
    width = max(map(len, rows), default=1)
    filled = [[cell for cells in rows for cell in cells[n : n + 1] if cell] for n in range(width)]
    links = max(reversed(range(width)), key=lambda n: sum(map(_has_links, filled[n])))
    links *= any(map(_has_links, filled[links]))
    before = [n for n in range(links) if any(cell.strip() for cell in filled[n])]
    texts = before[-2:] if len(before) > 1 else []
    ids = [n for n in before if n not in texts]
    return _Columns(links, ids[0] if ids else None, texts)


def _header_rows(opening: Sequence[Row], column: int) -> int:
    """How many there are, up to the one above the first links that has a name over them."""
    for number, (_, cells) in enumerate(opening, 1):
        cell = "".join(cells[column : column + 1])
        if any(map(str.isdigit, cell)):
            break
        if any(map(str.isalpha, cell)):
            return number
    return 0


def _cells(cells: list[str], columns: _Columns) -> tuple[str, str, list[str]]:
    """A row's id, links and sentences."""
    bare = len(cells) == 1
    if len(cells) <= columns.links:
        cells = cells + [""] * (columns.links + 1 - len(cells))
    text = cells[columns.links]
    label = "" if columns.id is None else cells[columns.id].strip()
    others = cells[columns.links + 1 :] if text.strip() else cells[1:] + label.split()[1:]
    if (others and any(map(_has_links, others))) or (bare and _has_links(label)):
        raise ValueError(f"expected the links in column {columns.links + 1}, and there alone")
    if columns.id is not None and not label and text.strip():
        raise ValueError("expected an id before the links")
    return label, text, [cells[column] for column in columns.texts]


def written(links: Iterable[tuple[int, int, float]]) -> str:
    return " ".join(f"{i}-{j}" for i, j, _ in sorted(links))


def write(names: Sequence[str], sentences: Iterable[AlignedSentence]) -> Iterator[str]:
    return (f"{written(sentence.links)}\n" for sentence in sentences)


def write_table(names: Sequence[str], sentences: Iterable[AlignedSentence]) -> Iterator[str]:
    """Both sentences' tokens and the links, parted by tabs, as in XL-WA."""
    for sentence in sentences:
        yield "\t".join([*map(" ".join, sentence.tokens), written(sentence.links)]) + "\n"

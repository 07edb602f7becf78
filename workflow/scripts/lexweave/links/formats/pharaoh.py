"""Pharaoh's `3-4` for a sure link and `3p4` for a possible one: alone, or in a table's column."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lexweave.errors import LineError
from lexweave.links.gold import Link
from lexweave.links.link_file import AS_WRITTEN, AlignedSentence, Entry, Reading
from lexweave.storage.files import InputFile
from lexweave.text.tokenise import normalise, tokenise

OPENING_LINES = 500
SEPARATORS = ("\t", "|||", ";", ",")

_LINK = re.compile(r"([0-9]{1,9})([-p?])([0-9]{1,9})([SP]?)")
_LINKS = re.compile(r"\s*+(?:[0-9]++[-p?][0-9]++[SP]?\s*+)++")
_NUMBER_THEN_LINKS = re.compile(r"\s*([0-9]+) +(\S.*)")
# A token that is a quotation mark has a space after it, and a spreadsheet's quote has none.
_QUOTED = re.compile(r'"(?! )((?:[^"]|"")*)"')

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
    separator = _separator(_opening(file))
    opening = list(_rows(enumerate(_opening(file), 1), separator))
    columns, parser = _columns([cells for _, cells in opening]), LinkParser(reading)
    header = _header_line(opening, columns.links) if separator else 0
    lines = enumerate((line for block in file.line_blocks() for line in block), 1)
    for number, cells in _rows(islice(lines, header, None), separator):
        try:
            label, text, sentences = _cells(cells, columns) if separator else ("", cells[0], [])
            sure, possible = parser.parse(text)
        except ValueError as error:
            raise LineError(file.name, number, str(error)) from None
        tokens = None
        if sentences:
            first, second = (tokenise(sentence, "spaces") for sentence in sentences)
            tokens = (second, first) if reading.reversed else (first, second)
        if label or columns.id is None:
            yield Entry(number, label, sure, possible, bool(possible), tokens)


def _opening(file: InputFile) -> list[str]:
    """So many of the first lines that `OPENING_LINES` are not blank."""
    lines = file.opening_lines()
    filled = [number for number, line in enumerate(lines, 1) if line.strip()]
    return lines[: max(filled[:OPENING_LINES], default=0)]


def _has_links(cell: str) -> bool:
    return bool(_LINKS.fullmatch(normalise(cell)))


def _separator(opening: Sequence[str]) -> str:
    """Empty for links alone. Tabs may stand between those too."""
    lines = [line.strip() for line in opening if not _is_comment(line)]
    items = (cell.strip() for line in lines for cell in line.split("\t"))
    if all(_LINK.fullmatch(item) or not item for item in items):
        return ""
    linked = [line for line in lines if _LINK.search(line)]
    used = (mark for mark in SEPARATORS if any(mark in line for line in linked))
    return next(used, "\t" * any(map(_NUMBER_THEN_LINKS.fullmatch, linked)))


def _is_comment(line: str) -> bool:
    """A row that opens with a hashtag or an id such as `#12`, and ends in links, is none."""
    return line.lstrip(' "')[:1] == "#" and not _has_links(line.rpartition("\t")[2])


def _rows(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    for number, line in lines:
        if "#" in line and _is_comment(line):
            continue
        if separator in (",", ";"):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [""])
        else:
            cells = line.split(separator) if separator else [line]
            cells = [*map(_unquoted, cells)] if '"' in line else cells
        if len(cells) == 1 and separator and (spaced := _NUMBER_THEN_LINKS.fullmatch(cells[0])):
            cells = [*spaced.groups()]
        yield number, cells


def _unquoted(cell: str) -> str:
    return found[1].replace('""', '"') if (found := _QUOTED.fullmatch(cell)) else cell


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


def _header_line(opening: Sequence[Row], column: int) -> int:
    """The line above the first links that has a name over them, or 0."""
    for number, cells in opening:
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

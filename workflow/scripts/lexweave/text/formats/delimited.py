"""Rows of cells between tabs, commas or semicolons, as editors and spreadsheets save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from lexweave.errors import LineError
from lexweave.text.lines import is_blank

ONE_COLUMN = "\uffff"
"""A separator that no text holds."""
SAMPLED_ROWS = 500
MOST_LINES_IN_A_CELL = 50

_QUOTED = r'"(?:[^"]++|"")*+"'
_QUOTED_CELL = re.compile(rf" *({_QUOTED}) *")
_QUOTED_BETWEEN = re.compile(rf"(?<![^,;\t\n]) *{_QUOTED}")
_SOUND_ROW = re.compile(rf'(?:(?: *{_QUOTED} *+|[^\t\n"]*+)\t)*+')
_OPEN_CELL = re.compile(r'(?:^|\t)"(?:[^"\t]++|"")*+$')


class Block(NamedTuple):
    numbers: Sequence[int]
    """The line on which each row starts."""
    rows: list[list[str]]


class Dialect(NamedTuple):
    separator: str
    width: int = 1
    quoted: bool = True
    """Whether quotes around a cell are a spreadsheet's. Between tabs they may be the text's."""


def dialect_of(opening: Sequence[str], suffix: str) -> Dialect:
    """From a file's first lines."""
    lines = [line for line in opening if not is_blank(line) and not line.startswith("# ")]
    tabbed = suffix != ".csv" and 2 * sum("\t" in line for line in lines) >= len(lines)
    dialect = _evenest(lines[:SAMPLED_ROWS], "\t" if tabbed else "\t;,")
    if dialect.separator == "\t" or (dialect.width == 1 and suffix != ".csv"):
        return tab_dialect(lines)
    return dialect


def trimmed(cells: list[str]) -> list[str]:
    """Without the empty cells at its end."""
    stop = len(cells)
    while stop and is_blank(cells[stop - 1]):
        stop -= 1
    return cells[:stop]


def _evenest(sample: Sequence[str], separators: str) -> Dialect:
    """Of the separators that most lines have, the one that parts most of them alike."""
    best, most = Dialect(ONE_COLUMN), 0.0
    unquoted = _QUOTED_BETWEEN.sub("", "\n".join(sample)).split("\n")
    for separator in separators:
        lines = sample if separator == "\t" else unquoted
        widths = Counter(line.count(separator) + 1 for line in lines if separator in line)
        alike, width = max(((alike, width) for width, alike in widths.items()), default=(0, 1))
        if 2 * widths.total() > len(lines) and alike / len(lines) > most:
            best, most = Dialect(separator, width), alike / len(lines)
    return best


def tab_dialect(sample: Sequence[str]) -> Dialect:
    """Quotes are the text's unless they are all where a spreadsheet puts them, and show why."""
    width = max(_evenest(sample, "\t").width, 2 * any("\t" in line for line in sample), 1)
    raw = Dialect("\t", width, False)
    if not any('"' in line for line in sample):
        return raw
    rows = [row for block in split_rows([[*sample]], raw, "") for row in block.rows]
    cells = [cell for row in rows[: -1 if len(rows) > 100 else None] for cell in row]
    quoted = [cell for cell in cells if '"' in cell and "\n" not in cell]
    plain = [cell for cell in cells if cell.strip() and '"' not in cell]
    explained = (
        any('""' in cell.strip()[1:-1] for cell in quoted)
        or any("\n" in cell for cell in cells)
        or (width > 1 and len(quoted) > len(rows))
        or (all("," in cell for cell in quoted) and not any("," in cell for cell in plain))
    )
    return raw._replace(quoted=explained and all(map(_QUOTED_CELL.fullmatch, quoted)))


def split_rows(blocks: Iterable[list[str]], dialect: Dialect, origin: str) -> Iterator[Block]:
    """Every line belongs to a row. Only a quoted cell makes one row of several lines."""
    blocks, separator, start = iter(blocks), dialect.separator, 1
    waiting: deque[str] = deque()

    def ahead() -> Iterator[str]:
        for place in count():
            while place >= len(waiting):
                if (lines := next(blocks, None)) is None:
                    return
                waiting.extend(lines)
            yield waiting[place]

    for lines in blocks:
        rows = [line.split(separator) for line in lines]
        is_even = not dialect.quoted and {*map(len, rows)} == {dialect.width}
        if is_even and not _OPEN_CELL.search(lines[-1]):  # so no row can have several lines
            yield Block(range(start, start := start + len(rows)), rows)
            continue
        waiting.extend(lines)
        numbers, rows = [], []
        while waiting:
            numbers.append(start)
            if '"' not in waiting[0]:
                start += 1
                rows.append(waiting.popleft().split(separator))
                continue
            if separator == "\t":
                cells, taken = _between_tabs(ahead(), dialect)
            else:
                cells, taken = _with_quotes(ahead(), separator, origin, start)
            rows.append(cells)
            start += taken
            for _ in range(taken):
                waiting.popleft()
            if taken > 1 and len(rows) > len(lines) / 2:  # the next block may have been drawn in
                yield Block(numbers, rows)
                numbers, rows = [], []
        yield Block(numbers, rows)


def _between_tabs(lines: Iterator[str], dialect: Dialect) -> tuple[list[str], int]:
    """Lines are joined only if they have one row's tabs between them, so no whole row is lost."""
    row = first = next(lines)
    if (dialect.width > 1 or dialect.quoted) and _OPEN_CELL.search(first):
        for taken, line in zip(range(2, MOST_LINES_IN_A_CELL), lines, strict=False):
            row += "\n" + line
            if row.count("\t") >= dialect.width:
                break
            if _SOUND_ROW.fullmatch(row + "\t"):
                cells = row.split("\t")
                return [_unquoted(c) if dialect.quoted or "\n" in c else c for c in cells], taken
    cells = first.split("\t")
    return [*map(_unquoted, cells)] if dialect.quoted else cells, 1


def _unquoted(cell: str) -> str:
    found = _QUOTED_CELL.fullmatch(cell)
    return found[1][1:-1].replace('""', '"') if found else cell


def _with_quotes(
    lines: Iterator[str], mark: str, origin: str, number: int
) -> tuple[list[str], int]:
    first = next(lines)
    rest = (line.rstrip(" ") + "\n" for line in lines)
    record = (line for part in ([first.rstrip(" ") + "\n"], rest) for line in part)
    reader = csv.reader(record, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        problem = 'a quoted cell is not closed; put quotes around it all, and write each " as ""'
        raise LineError(origin, number, problem) from None

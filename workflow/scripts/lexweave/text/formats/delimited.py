"""Rows of cells between tabs, commas or semicolons, as editors and spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from lexweave.errors import LineError
from lexweave.storage.files import StrPath
from lexweave.text.lines import is_blank, is_comment

Row = tuple[int, list[str]]
"""The line on which it starts, and its cells."""

SAMPLED_LINES = 500

_AFTER_AN_ID = re.compile(r'"?(?:\w{3} )?[^\s;,"]*[0-9][^\s;,"]*"?[;,]')
_NOTE = re.compile(r"\s*#(?![0-9])")
_QUOTED = r'"(?:[^"]++|"")*+"'
_ALL_CELLS_SOUND = re.compile(rf'(?:#(?![0-9])[^\n]*+\n|(?:{_QUOTED} *+|[^\t\n"]*+)[\t\n])*+')


def _uncommented(text: str) -> Iterator[str]:
    return (line for line in text.split("\n") if not (is_blank(line) or _NOTE.match(line)))


def opening_lines(text: str) -> list[str]:
    """Enough to tell the format by."""
    return list(islice(_uncommented(text[: 2**20]), SAMPLED_LINES))


def separator_of(text: str, path: StrPath) -> str | None:
    """None for running text, in which commas are punctuation."""
    sample = opening_lines(text)
    if 2 * sum("\t" in line.lstrip() for line in sample) > len(sample):
        return "\t"
    keyed = sum(bool(_AFTER_AN_ID.match(line)) for line in sample) > 0.6 * len(sample)
    if not keyed and Path(path).suffix.lower() not in (".csv", ".tsv"):
        return None
    even_rows = {}
    for mark in ";,":
        widths = Counter(map(len, csv.reader((f"{line}\n" for line in sample), delimiter=mark)))
        even_rows[mark] = max((count for width, count in widths.items() if width > 1), default=0)
    best = max(even_rows, key=even_rows.__getitem__)
    return best if 2 * even_rows[best] > len(sample) else None


def split_rows(text: str, separator: str, path: StrPath) -> Iterator[Row]:
    """Without blank rows and comments, and without the empty cells at a row's end."""
    quoted = separator != "\t" or _is_from_spreadsheet(text)
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        cells = line.split(separator)
        if is_comment(line) and not _is_text(cells):
            continue
        if quoted and '"' in line:
            cells = _unquoted(line, (more for _, more in lines), separator, path, number)
        while cells and is_blank(cells[-1]):
            cells.pop()
        if cells:
            yield number, cells


def _unquoted(line: str, more: Iterator[str], mark: str, path: StrPath, number: int) -> list[str]:
    def record() -> Iterator[str]:
        yield line.rstrip(" ") + " " * (line.count('"') % 2)
        yield from (following + " " * (1 - following.count('"') % 2) for following in more)

    try:
        return next(csv.reader(record(), delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        problem = 'a quoted cell is not closed; put quotes around it all, and write each " as ""'
        raise LineError(path, number, problem) from None


def _is_text(cells: list[str]) -> bool:
    """A row that opens with a hashtag or an id such as `#12` is no comment."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return len(filled) > 1 and (filled[0][1:2].isalnum() or all(map(is_comment, filled)))


def _is_from_spreadsheet(text: str) -> bool:
    """Between tabs, quotes are the text's own unless they are all where a spreadsheet puts them."""
    if '"' not in text or not _ALL_CELLS_SOUND.fullmatch(text + "\n"):
        return False
    body = "\n".join(_uncommented(text))
    cells, rest = re.findall(_QUOTED, body), re.sub(_QUOTED, "", body)
    return (
        any('""' in cell for cell in cells)
        or len(cells) > body.count("\n") + 1
        or ("," not in rest and all("," in cell for cell in cells))
    )

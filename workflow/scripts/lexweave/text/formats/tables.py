"""Tables with a column for each edition, and `id<TAB>text` lines, which are the simplest such."""

import io
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from zipfile import BadZipFile

from lexweave.errors import LineError, UserError
from lexweave.storage.files import InputFile
from lexweave.text.formats.by_line import read_sentences
from lexweave.text.formats.columns import LIKE_AN_ID, Layout, keyed_layout, layout_of
from lexweave.text.formats.delimited import (
    ONE_COLUMN,
    SAMPLED_ROWS,
    Block,
    Dialect,
    dialect_of,
    split_rows,
    trimmed,
)
from lexweave.text.formats.source import Columns, LeftOut, Request, Source
from lexweave.text.lines import Line, check_distinct, is_comment, tidied

SUFFIXES = (".csv", ".tsv", ".xlsx")

_SPACED_VERSE = re.compile(r"\s*([0-9]{7,8})\s+(.*)")

log = logging.getLogger(__name__)


def read_table(file: InputFile, request: Request) -> Source:
    left_out = LeftOut()
    dialect, sample, blocks = open_table(file, left_out)
    try:
        layout = layout_of(sample, request, file.suffix, left_out)
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    if layout:
        return _read(file, layout, blocks, left_out)
    if file.suffix not in SUFFIXES:
        return read_sentences(file, request)
    if dialect.separator in ",;" and any(len(trimmed(cells)) > 1 for cells in sample):
        blocks = split_rows(file.line_blocks(), Dialect(ONE_COLUMN), file.name)
    joint = dialect.separator
    sentences = ([[joint.join(trimmed(cells)) for cells in block.rows]] for block in blocks)
    return Source(file.name, "a table of one column", blocks=sentences, left_out=left_out)


def read_keyed(file: InputFile, _: Request) -> Source:
    left_out = LeftOut()
    _dialect, sample, blocks = open_table(file, left_out)
    return _read(file, keyed_layout(sample), blocks, left_out)


def open_table(
    file: InputFile, left_out: LeftOut
) -> tuple[Dialect, list[list[str]], Iterator[Block]]:
    """How the cells are parted, the first rows, and all rows."""
    if file.suffix == ".xlsx":
        rows = read_sheet(file, left_out)
        return Dialect("\t"), rows[:SAMPLED_ROWS], iter([Block(range(1, len(rows) + 1), rows)])
    opening = file.opening_lines()
    dialect = dialect_of(opening, file.suffix)
    sample: list[list[str]] = []
    for stop in (SAMPLED_ROWS, SAMPLED_ROWS - 1, *range(20, 0, -1)):  # not within a quoted cell
        try:
            sample = [
                row for block in split_rows([opening[:stop]], dialect, "") for row in block.rows
            ]
            break
        except UserError:
            continue
    return dialect, sample, _rows(file, dialect)


def _rows(file: InputFile, dialect: Dialect) -> Iterator[Block]:
    yield from split_rows(file.line_blocks(), dialect, file.name)


def read_sheet(file: InputFile, left_out: LeftOut) -> list[list[str]]:
    """The first that has anything, with the values that its formulas last gave."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    def text(value: object) -> str:
        return "" if value is None else unescape(str(value))

    try:
        book = load_workbook(io.BytesIO(b"".join(file.chunks())), read_only=True, data_only=True)
        rows: list[list[str]] = []
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            if rows:
                left_out.add("of the sheets", sheet.title)
                continue
            rows = [[*map(text, row)] for row in sheet.iter_rows(values_only=True)]
            while rows and not any(rows[-1]):
                rows.pop()
    except (BadZipFile, KeyError, OSError, SyntaxError, ValueError) as error:
        raise UserError(f"{file} is not a sound .xlsx file: {error}") from None
    return rows


def _read(file: InputFile, layout: Layout, blocks: Iterable[Block], left_out: LeftOut) -> Source:
    blocks, names = _below_header(blocks, layout.start, left_out), [*layout.texts.values()]
    if layout.ids:
        blocks, passed_over = [*blocks], LeftOut(dict(left_out.causes))
        try:
            keyed = _keyed(file.name, layout, blocks, passed_over)
            kind = "table" if names[1:] or layout.width > 2 else "keyed"
            return Source(file.name, kind, names, (), keyed, layout.has_links, passed_over)
        except UserError as error:
            if not names[1:]:
                raise
            log.warning("%s. So the rows are numbered instead.", error)
    columns = (_columns(block, layout, left_out) for block in blocks if block.rows)
    kind = "table" if layout.start else "a table with no header"
    return Source(file.name, kind, names, columns, [], layout.has_links, left_out)


def _below_header(blocks: Iterable[Block], start: int, left_out: LeftOut) -> Iterator[Block]:
    for numbers, rows in blocks:
        for number, cells in zip(numbers, rows[: max(start - 1, 0)], strict=False):
            if trimmed(cells):
                left_out.add("above the header", f"line {number}")
        yield Block(numbers[start:], rows[start:])
        start = max(start - len(rows), 0)


def _columns(block: Block, layout: Layout, left_out: LeftOut) -> Columns:
    rows, width = block.rows, layout.width
    for place in [place for place, cells in enumerate(rows) if len(cells) != width]:
        if len(cells := trimmed(rows[place])) > width:
            left_out.add(f"with more than {width} cells", f"line {block.numbers[place]}")
            cells = []
        rows[place] = cells + [""] * (width - len(cells))
    return [[cells[place] for cells in rows] for place in layout.texts]


def _keyed(
    path: str, layout: Layout, blocks: Iterable[Block], left_out: LeftOut
) -> list[list[Line]]:
    """Where rows have ids, a blank row or a `#` comment is no sentence."""
    editions: list[list[Line]] = [[] for _ in layout.texts]
    for number, cells in chain.from_iterable(zip(*block, strict=True) for block in blocks):
        if not (cells := trimmed(cells)):
            continue
        alone = len(cells) == 1
        if (
            is_comment(cells[0])
            and not tidied(cells[0])[1:2].isdigit()
            and (alone or 0 in layout.ids)
        ):
            left_out.add("as comments", f"line {number}")
            continue
        if alone and (spaced := _SPACED_VERSE.fullmatch(cells[0])):
            cells = [*spaced.groups()]
        elif alone and not LIKE_AN_ID.fullmatch(tidied(cells[0])):
            if editions[0]:
                raise LineError(path, number, f"expected an id and a tab, found {cells[0][:30]!r}")
            left_out.add("as titles", f"line {number}")
            continue
        if len(cells) > layout.width:
            raise LineError(path, number, f"expected {layout.width} columns, found {len(cells)}")
        cells = cells + [""] * (layout.width - len(cells))
        label = ":".join([tidied(cells[place]) for place in layout.ids])
        if not label.strip(":"):
            raise LineError(path, number, "this row has no id")
        for lines, place in zip(editions, layout.texts, strict=True):
            lines.append(Line(path, number, label, cells[place]))
    if editions[1:]:
        check_distinct(editions[0])
    return editions

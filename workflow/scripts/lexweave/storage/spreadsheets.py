"""Writing a table in the form that its file's suffix asks for."""

import csv
import gzip
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import IO

from lexweave.errors import UserError
from lexweave.storage.files import StrPath

Cell = str | int | float
DECIMALS = 4
MOST_XLSX_ROWS = 2**20

_FORMULA = re.compile(r"(?='*[-+=@])")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def table_suffix(name: StrPath) -> str:
    """Less a final `.gz`."""
    return Path(str(name).lower().removesuffix(".gz")).suffix


def is_spreadsheet(name: StrPath) -> bool:
    return table_suffix(name) in (".csv", ".xlsx")


def write_rows(
    path: StrPath, header: Sequence[str], rows: Iterable[Sequence[Cell]], name: StrPath = ""
) -> None:
    """As `.xlsx`, as `.csv`, or else with tabs and no quoting; text may be `.gz` too.

    The suffix is that of `name`, if `path` is a temporary file. An empty header is left out.
    """
    name, table = name or path, chain([header] if header else [], rows)
    suffix, opener = table_suffix(name), gzip.open if str(name).lower().endswith(".gz") else open
    if suffix == ".xlsx":
        with opener(path, "wb") as binary:
            _write_xlsx(binary, table, name)
        return
    # Without a byte-order mark, Excel reads CSV in the machine's legacy encoding.
    encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
    with opener(path, "wt", encoding=encoding, newline="") as file:
        if suffix == ".csv":
            csv.writer(file).writerows(map(_guarded, row) for row in table)
        else:
            file.writelines(map(tab_separated, table))


def tab_separated(row: Sequence[Cell]) -> str:
    return "\t".join(map(_text, row)) + "\n"


def unguarded(cell: str) -> str:
    """A CSV's cell without the apostrophe that keeps a spreadsheet from calculating it."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def _text(cell: Cell) -> str:
    return f"{cell:.{DECIMALS}f}" if isinstance(cell, float) else str(cell)


def _guarded(cell: Cell) -> str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else _text(cell)


def _write_xlsx(
    file: IO[bytes] | gzip.GzipFile, rows: Iterable[Sequence[Cell]], name: StrPath
) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    table = list(rows)
    if len(table) > MOST_XLSX_ROWS:
        raise UserError(f"{name}: {len(table):,} rows do not fit a sheet; write .csv or .tsv")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def typed(value: Cell) -> object:
        if not isinstance(value, str):
            return round(value, DECIMALS)
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(lambda c: f"_x{ord(c[0]):04X}_", value))
        cell.data_type, cell.number_format = "s", "@"  # never a formula, even once it is edited
        return cell

    for row in table:
        sheet.append([*map(typed, row)])
    book.save(file)

"""Result tables: TSV, with a Markdown copy."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lexweave.storage.files import StrPath, read_tsv, write_text, write_tsv


def join_tables(paths: Iterable[StrPath]) -> list[dict[str, str]]:
    return [row for path in paths for _, row in read_tsv(path)]


def read_result(path: StrPath) -> list[dict[str, str]]:
    """A table as `write_table` wrote it, with its empty cells."""
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def is_number(cell: str) -> bool:
    """An empty cell may stand in a column of numbers."""
    return bool(re.fullmatch(r"([-+]?[0-9]*\.?[0-9]+)?", cell))


def write_table(
    tsv: StrPath, markdown: StrPath, columns: Sequence[str], rows: Sequence[Mapping[str, Any]]
) -> None:
    write_tsv(tsv, columns, rows)
    write_text(markdown, laid_out(columns, rows, "github", _escaped))


def laid_out(
    columns: Sequence[str],
    rows: Sequence[Mapping[str, Any]],
    style: str = "plain",
    escape: Callable[[str], str] = str,
) -> str:
    """In one of tabulate's styles. Cells keep their spelling, each on one line."""
    from tabulate import tabulate

    cells = [[escape(" ".join(str(row.get(key, "")).split())) for key in columns] for row in rows]
    sides = [
        "right" if all(map(is_number, column)) else "left" for column in zip(*cells, strict=True)
    ]
    return f"{tabulate(cells, columns, style, disable_numparse=True, colalign=sides)}\n"


def _escaped(text: str) -> str:
    """tabulate leaves Markdown in cells as it is."""
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", text)

"""Result tables: TSV, with a Markdown copy."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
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
    lines = [columns, ["---"] * len(columns)]
    lines += [[_escaped(str(row.get(column, ""))) for column in columns] for row in rows]
    write_text(markdown, "".join(f"| {' | '.join(cells)} |\n" for cells in lines))


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", " ".join(text.split()))

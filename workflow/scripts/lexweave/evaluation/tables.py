"""Result tables: TSV, with a Markdown copy."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lexweave.files import StrPath, read_tsv, write_text, write_tsv


def join_tables(paths: Iterable[StrPath]) -> list[dict[str, str]]:
    return [row for path in paths for _, row in read_tsv(path)]


def write_table(
    tsv: StrPath, markdown: StrPath, columns: Sequence[str], rows: Sequence[Mapping[str, Any]]
) -> None:
    write_tsv(tsv, columns, rows)
    lines = [columns, ["---"] * len(columns)]
    lines += [[_escaped(str(row.get(column, ""))) for column in columns] for row in rows]
    write_text(markdown, "".join(f"| {' | '.join(cells)} |\n" for cells in lines))


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", " ".join(text.split()))

"""Reading text files, and writing any file so that a partial one is never left."""

import csv
import glob
import io
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import LineError, UserError

StrPath = str | Path

LARGEST_FILE = 2**30


def decode(data: bytes, origin: StrPath) -> str:
    """UTF-8 text without a byte-order mark, and with every line ending as a line feed."""
    try:
        # UTF-16 can pass for UTF-8 that is full of NULs.
        if (place := data.find(b"\0")) < 0:
            return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        place = len(data) - len(error.object) + error.start
    line = data.count(b"\n", 0, place) + 1
    raise LineError(origin, line, "this is not UTF-8 text; save the file as UTF-8")


def read_text(path: StrPath) -> str:
    try:
        if Path(path).stat().st_size > LARGEST_FILE:
            raise UserError(f"{path} is over the limit of {LARGEST_FILE >> 30} GiB; split it")
        return decode(Path(path).read_bytes(), path)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, less blank lines and `#` comments."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip()[:1] not in ("", "#"):
            yield number, line


def read_tsv(path: StrPath) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row of a table with a header: its line number and its cells that are not empty."""
    header: list[str] = []
    for number, line in content_lines(read_text(path)):
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter="\t"))]
        if not header:
            header = [cell.lower() for cell in cells]
            if len(header) < 2:
                raise LineError(path, number, "expected column names separated by tabs")
        elif any(cells[len(header) :]):
            raise LineError(path, number, f"{len(cells)} cells under {len(header)} column names")
        elif any(cells):
            yield number, {name: cell for name, cell in zip(header, cells, strict=False) if cell}


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """A temporary path that takes the place of `path` once the block has ended without error."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    for abandoned in target.parent.glob(f".{glob.escape(target.name)}.[0-9]*.partial"):
        abandoned.unlink(missing_ok=True)
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        yield partial
        with partial.open("rb") as file:
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: StrPath, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")


def write_tsv(path: StrPath, columns: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    write_text(path, text.getvalue())

"""Reading text files, and writing any file so that a partial one is never left."""

import codecs
import csv
import glob
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path, PurePath
from typing import Any

from ..errors import LineError, UserError

StrPath = str | Path

STANDARD_INPUT = "-"
CHUNK = 2**19

_GZIP = b"\x1f\x8b"
_BEFORE_LINE_FEED = re.compile("(?<!\r)\r++\n")


class InputFile:
    """A file, a pipe or standard input (`-`), gzipped or not.

    Its opening can be looked at before it is read. A pipe can be read only once, and each read
    gives what has arrived.
    """

    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        self.path, self.encoding = str(path), encoding
        self.name = "standard input" if self.path == STANDARD_INPUT else self.path
        self.is_pipe = self.path == STANDARD_INPUT or not os.path.isfile(path)  # noqa: PTH113
        self._arrived: list[bytes] = []
        self._rest = self._read()

    def __str__(self) -> str:
        return self.name

    @property
    def plain_name(self) -> PurePath:
        """Without `.gz`."""
        path = PurePath(self.path)
        return path.with_suffix("") if path.suffix.lower() == ".gz" else path

    @property
    def suffix(self) -> str:
        return self.plain_name.suffix.lower()

    def opening_bytes(self) -> bytes:
        return next(self._chunks(keep=True), b"")

    def opening_lines(self) -> list[str]:
        """Those of the first chunk that has any text."""
        lines: list[str] = []
        for text in _decoded(self._chunks(keep=True), self.name, self.encoding):
            lines += _split(text)
            if text.strip():
                break
        return lines

    def chunks(self) -> Iterator[bytes]:
        return self._chunks(keep=False)

    def line_blocks(self) -> Iterator[list[str]]:
        return map(_split, _decoded(self.chunks(), self.name, self.encoding))

    def text(self) -> str:
        return "".join(_decoded(self.chunks(), self.name, self.encoding))

    def _chunks(self, keep: bool) -> Iterator[bytes]:
        if not self.is_pipe:
            yield from self._read()
            return
        yield from self._arrived
        for chunk in self._rest:
            if keep:
                self._arrived.append(chunk)
            yield chunk

    def _read(self) -> Iterator[bytes]:
        try:
            with ExitStack() as stack:
                file: Any = sys.stdin and sys.stdin.buffer if self.path == STANDARD_INPUT else None
                file = file or stack.enter_context(Path(self.path).open("rb"))
                read = file.read1 if self.is_pipe else file.read
                if hasattr(file, "peek") and file.peek(2).startswith(_GZIP):
                    read = stack.enter_context(gzip.open(file)).read
                yield from iter(lambda: read(CHUNK), b"")
        except (OSError, EOFError, zlib.error) as error:
            raise UserError(f"{self.name}: {getattr(error, 'strerror', None) or error}") from None


def _split(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def _decoded(chunks: Iterable[bytes], origin: StrPath, encoding: str | None) -> Iterator[str]:
    """Runs of whole lines, which end as `wc -l` counts them: any other carriage return is a space.

    Only in a file with no line feed does a carriage return end a line.
    """
    try:
        "".encode(encoding or "utf-8")
        decoder = codecs.getincrementaldecoder(encoding or "utf-8")()
    except LookupError:
        raise UserError(f"there is no encoding '{encoding}'") from None
    lines, rest = 0, ""
    for chunk in chain(chunks, [b""]):
        try:
            rest += decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            sound = getattr(error, "object", b"")[: getattr(error, "start", 0)]
            rest += "\n" * sound.count(b"\n") + "\0"
        if (place := rest.find("\0")) >= 0:  # UTF-16 can pass for UTF-8 that is full of NULs
            raise LineError(
                origin,
                lines + rest.count("\n", 0, place) + 1,
                f"this is not {encoding or 'UTF-8'} text; save the file as UTF-8, or name its "
                "encoding with --encoding (such as cp1252, latin-1 or utf-16)",
            )
        end = rest.rfind("\n") + 1 if chunk else len(rest)
        text, rest = rest[:end] if lines else rest[:end].removeprefix("\ufeff"), rest[end:]
        if "\r" in text:
            text = _BEFORE_LINE_FEED.sub("\n", text) if "\r\r" in text else text
            text = text.replace("\r\n", "\n").replace("\r", " " if chunk or lines else "\n")
        if text:
            lines += text.count("\n")
            yield text


def decode(data: bytes, origin: StrPath, encoding: str | None = None) -> str:
    """Text without a byte-order mark, and with every line ending as a line feed."""
    return "".join(_decoded([data], origin, encoding))


def opened(file: StrPath | InputFile, encoding: str | None = None) -> InputFile:
    return file if isinstance(file, InputFile) else InputFile(file, encoding)


def read_text(path: StrPath | InputFile, encoding: str | None = None) -> str:
    return opened(path, encoding).text()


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

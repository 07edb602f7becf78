"""Which editions a user's files hold, and in which formats."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from lexweave.command.running import located
from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath, read_text
from lexweave.text.formats.delimited import Row, opening_lines, separator_of, split_rows
from lexweave.text.formats.keyed import find_header, heading, id_columns

VREF = "vref.txt"
SAMPLE = 200

_USFM_SUFFIXES = (".usfm", ".sfm")
_CONLLU_ROW = re.compile(r"[0-9]+(?:[-.][0-9]+)?(?:\t[^\t]*){9}")


@dataclass(frozen=True)
class Found:
    name: str
    format: str
    paths: tuple[str, ...]
    column: str = ""
    vref: str = ""


def find_editions(files: Sequence[StrPath], wanted: Sequence[str]) -> list[Found]:
    """`wanted` are the names that the user has asked for; they name columns with no header."""
    named = [_named(file) for file in dict.fromkeys(map(str, files))]
    vref = next((located(path) for _, path in named if path.name.lower() == VREF), "")
    named = [(name, path) for name, path in named if path.name.lower() != VREF]
    # train.en and train.de differ only in what follows their stem.
    stems = Counter(path.stem for name, path in named if not name)
    suffixes = Counter(path.suffix for name, path in named if not name and stems[path.stem] > 1)
    names = [
        name
        or (path.stem if stems[path.stem] == 1 else "")
        or (path.suffix[1:] if suffixes[path.suffix] == 1 else "")
        or path.absolute().parent.name
        for name, path in named
    ]
    found = [
        edition
        for name, (_, path) in zip(names, named, strict=True)
        for edition in _editions_in(heading(name), path, wanted, vref)
    ]
    free = iter(name for name in wanted if name not in {edition.name for edition in found})
    found = [own if own.name else replace(own, name=next(free, own.column)) for own in found]
    seen: dict[str, Found] = {}
    for edition in found:
        if (other := seen.setdefault(edition.name, edition)) is not edition:
            raise UserError(
                f"{other.paths[0]} and {edition.paths[0]} both hold an edition named "
                f"{edition.name}; name one as NAME=FILE"
            )
    return found


def _named(file: str) -> tuple[str, Path]:
    name, _, path = file.partition("=")
    return (name, Path(path)) if path and not Path(file).exists() else ("", Path(file))


def _editions_in(name: str, path: Path, wanted: Sequence[str], vref: str) -> Iterator[Found]:
    if path.is_dir():
        books = sorted(own for own in path.iterdir() if own.suffix.lower() in _USFM_SUFFIXES)
        if not books:
            raise UserError(f"{path} is a folder with no .usfm or .sfm file")
        yield Found(name, "usfm", tuple(located(book) for book in books if book.name[0] != "."))
        return
    paths = (located(path),)
    if path.suffix.lower() == ".zip" and is_zipfile(path):
        with ZipFile(path) as archive:
            sword = "verses.txt" not in archive.namelist()
        yield Found(name, "sword-ztext-zip" if sword else "biblesupersearch-zip", paths)
        return
    text = read_text(path)
    sample = opening_lines(text)
    beside = path.absolute().with_name(VREF)
    if not sample:
        raise UserError(f"{path} holds no text")
    if path.suffix.lower() in _USFM_SUFFIXES or sample[0].lstrip().startswith("\\id "):
        yield Found(name, "usfm", paths)
    elif path.suffix.lower() == ".conllu" or all(map(_CONLLU_ROW.fullmatch, sample[:-1] or sample)):
        yield Found(name, "conllu-sentences", paths)
    elif 2 * sum("|||" in line for line in sample) > len(sample):
        yield from (Found("", "pairs", paths, side) for side in "12")
    elif separator := separator_of(text, path):
        yield from _columns(name, paths, text, separator, wanted)
    elif vref or (beside.is_file() and _line_count(text) >= _line_count(read_text(beside).strip())):
        yield Found(name, "ebible", paths, vref=vref or str(beside))
    else:
        yield Found(name, "lines", paths)


def _line_count(text: str) -> int:
    return text.removesuffix("\n").count("\n") + 1


def _columns(
    name: str, paths: tuple[str, ...], text: str, separator: str, wanted: Sequence[str]
) -> Iterator[Found]:
    rows = list(islice(split_rows(text, separator, paths[0]), SAMPLE))
    start = find_header(rows, wanted)
    header, body = [*map(heading, rows[start][1])], rows[start + 1 :]
    ids = id_columns(header, body)
    texts = [
        cell
        for place, cell in enumerate(header)
        if place not in ids and (cell in wanted or (cell and _is_varied(body, place)))
    ]
    first_cells = [cells[0] for _, cells in rows if len(cells) > 1]
    worded = 2 * sum(len(cell.split()) > 2 for cell in first_cells) > len(first_cells)
    if set(texts) & set(wanted) and (len(header) > 2 or name not in wanted or not ids):
        yield from (Found(column, "table", paths, column) for column in texts)
    elif len(header) <= 2 and (ids or not worded):
        yield Found(name, "keyed", paths)
    elif texts and all(len(cell.split()) <= 3 for cell in header):
        yield from (Found(own if texts[1:] else name, "table", paths, own) for own in texts)
    elif len(header) == 2:
        yield from (Found("", "table", paths, side) for side in "12")
    else:
        problem = "expected a header that names each column's edition"
        raise LineError(paths[0], rows[start][0], problem)


def _is_varied(body: Sequence[Row], place: int) -> bool:
    """A column of notes, numbers or categories is no edition."""
    cells = {cell for _, cells in body for cell in cells[place : place + 1]}
    return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(body)

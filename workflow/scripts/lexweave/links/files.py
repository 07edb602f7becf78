"""The table of formats for links, and reading and writing a file in any of them."""

import gzip
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.links.formats import burrito, naacl, pharaoh, zaln
from lexweave.links.link_file import AS_WRITTEN, AlignedSentence, Entry, LinkFile, Reading
from lexweave.storage.files import InputFile, StrPath, replacing
from lexweave.suggestions import unknown

COMPLETE, OPENING_COMMENTS = "# complete", 10
"""A comment by which gold says that its sentences have no other links."""


class Format(NamedTuple):
    suffixes: tuple[str, ...]
    read: Callable[[InputFile, Reading], Iterable[Entry]]
    write: Callable[[Sequence[str], Iterable[AlignedSentence]], Iterator[str]]
    opens: Callable[[str], object] = lambda line: False
    """Whether a file that has this first line is in the format."""


FORMATS = {
    "pharaoh": Format((".links",), pharaoh.read, pharaoh.write),
    "table": Format((".tsv",), pharaoh.read, pharaoh.write_table),
    "naacl": Format((".naacl", ".wa"), naacl.read, naacl.write, naacl.LINE.fullmatch),
    "burrito": Format((".json",), burrito.read, burrito.write, lambda line: line[:1] == "{"),
    "usfm": Format((".usfm", ".sfm"), zaln.read, zaln.write, lambda line: line[:3] == "\\id"),
}


def read_links(path: StrPath, reading: Reading = AS_WRITTEN) -> LinkFile:
    """A file, a pipe or a folder of USFM books. Unless it is declared, the first line tells the
    format; a text file's suffix does not, since `.txt` and `.tsv` are used for all."""
    files = [InputFile(book, reading.encoding) for book in _books(path) or [path]]
    name = reading.format or _format_of(files[0])
    if name not in FORMATS:
        raise UserError(unknown("format of links", name, FORMATS))
    complete = files[0].suffix != ".xlsx" and COMPLETE in _first_cells(files[0])
    entries = [entry for file in files for entry in FORMATS[name].read(file, reading)]
    return LinkFile(str(path) if files[1:] else files[0].name, name, reading, entries, complete)


def _books(path: StrPath) -> list[StrPath]:
    inside = Path(path).glob("[!.]*") if Path(path).is_dir() else ()
    return sorted(book for book in inside if book.suffix.lower() in FORMATS["usfm"].suffixes)


def _first_cells(file: InputFile) -> list[str]:
    """A spreadsheet pads a comment to the table's width."""
    return [line.strip('\t ,;"') for line in file.opening_lines()[:OPENING_COMMENTS]]


def _format_of(file: InputFile) -> str:
    if file.suffix == ".xlsx":
        return "table"
    lines = (line.strip() for line in file.opening_lines())
    first = next((line for line in lines if line[:1] not in ("", "#")), "")
    return next((name for name, form in FORMATS.items() if form.opens(first)), "pharaoh")


def format_for(name: StrPath) -> str:
    """Of a file that is to be written, by its suffix less any `.gz`."""
    suffix = InputFile(name).suffix
    for found, form in FORMATS.items():
        if suffix in form.suffixes:
            return found
    known = ", ".join(form.suffixes[0] for form in FORMATS.values())
    raise UserError(f"{name}: the suffix must tell the format of the links: {known}")


def write_alignments(
    path: StrPath, names: Sequence[str], sentences: Iterable[AlignedSentence], name: StrPath = ""
) -> None:
    """`names` are the two editions'. The suffix, which may be followed by `.gz`, tells the format.

    The suffix is that of `name`, if `path` is a temporary file.
    """
    text = FORMATS[format_for(name or path)].write(names, sentences)
    opener = gzip.open if str(name or path).lower().endswith(".gz") else open
    with replacing(path) as partial, opener(partial, "wt", encoding="utf-8", newline="") as file:
        file.writelines(text)

"""A file's format, by its suffix and its first lines."""

import re
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from lexweave.errors import UserError
from lexweave.storage.files import InputFile
from lexweave.text.formats import tables
from lexweave.text.formats.by_line import SEPARATOR, WPT_LINE
from lexweave.text.formats.delimited import SAMPLED_ROWS
from lexweave.text.formats.source import Request
from lexweave.text.formats.tmx import is_memory
from lexweave.text.formats.xml_files import root_of
from lexweave.text.lines import is_blank, is_comment

BY_SUFFIX = {
    ".conllu": "conllu-sentences",
    ".sfm": "usfm",
    ".tmx": "tmx",
    ".usfm": "usfm",
    ".usx": "usx",
    ".xlsx": "table",
}
XML_SUFFIXES = (".htm", ".html", ".sdlxliff", ".sgm", ".tei", ".xlf", ".xliff", ".xml")

_OTHER_DOCUMENTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"BZh9", b"\xfd7zXZ")
_CONLLU_ROW = re.compile(r"[0-9]+(?:[-.][0-9]+)?(?:\t[^\t]*){9}")
_ID_AND_COMMA = re.compile(r'"?(?:\w{3} )?[^\s;,"]*[0-9][^\s;,"]*"?[;,](?![0-9 ])')


def format_of(file: InputFile, request: Request) -> str:
    if file.suffix in BY_SUFFIX:
        return BY_SUFFIX[file.suffix]
    if file.suffix == ".zip" and not file.is_pipe and is_zipfile(file.path):
        with ZipFile(file.path) as archive:
            members = archive.namelist()
        if "verses.txt" in members:
            return "biblesupersearch-zip"
        return "tmx" if any(map(is_memory, members)) else "sword-ztext-zip"
    opening = file.opening_bytes()
    if opening.startswith(_OTHER_DOCUMENTS):
        raise UserError(f"{file} is no text file; save it as text or, if it is a table, as .xlsx")
    if (root := root_of(opening)) in ("tmx", "usx"):
        return root
    lines = [] if root else [line for line in file.opening_lines() if not is_blank(line)]
    if lines and WPT_LINE.fullmatch(lines[0]):
        return "wpt"
    if root or (file.suffix in XML_SUFFIXES and lines and lines[0].lstrip().startswith("<")):
        raise UserError(
            f"{file} is XML, but neither TMX nor USX; take its sentences out first, or give "
            "--format lines if each line is one"
        )
    return _by_lines(file, lines[:SAMPLED_ROWS], request)


def _by_lines(file: InputFile, lines: list[str], request: Request) -> str:
    if not lines:
        raise UserError(f"{file} holds no text")
    if lines[0].lstrip().startswith("\\id "):
        return "usfm"
    count, paired = len(lines), sum(SEPARATOR in line for line in lines)
    lines = [line for line in lines if not is_comment(line) or line[1:2].isdigit()] or lines
    tabbed = sum("\t" in line.strip() for line in lines)
    if all(map(_CONLLU_ROW.fullmatch, lines)):
        return "conllu-sentences"
    if request.editions == 2:
        most_paired = (
            paired and file.suffix != ".csv" and tabbed <= paired * (file.suffix != ".tsv")
        )
        if most_paired or _has_rows(file, lines, 1):
            return "pairs" if most_paired else "table"
    elif request.editions is None and paired > 0.9 * count:
        return "pairs"
    elif _has_rows(file, lines, len(lines) // 2 + 1):
        return "table"
    return "ebible" if request.vref and _is_as_long(file, Path(request.vref)) else "lines"


def _has_rows(file: InputFile, lines: list[str], fewest: int) -> bool:
    after_ids = sum(bool(_ID_AND_COMMA.match(line)) for line in lines[1:])
    return (
        file.suffix in tables.SUFFIXES
        or sum("\t" in line.strip() for line in lines) >= fewest
        or (after_ids > 1 and after_ids >= 0.9 * (len(lines) - 1))
    )


def _is_as_long(file: InputFile, vref: Path) -> bool:
    references = InputFile(vref).text().strip().count("\n") + 1
    return file.is_pipe or sum(map(len, file.line_blocks())) >= references

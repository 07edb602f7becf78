"""The table of readers. `docs/texts.md` and `docs/corpus.md` describe the formats."""

import logging
import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from zipfile import BadZipFile

from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath
from lexweave.suggestions import unknown
from lexweave.text.bible.verses import Verse
from lexweave.text.formats import bibles, by_line, tables
from lexweave.text.formats.columns import SKIPPED
from lexweave.text.formats.conllu import read_conllu
from lexweave.text.formats.detection import format_of
from lexweave.text.formats.keyed import read_by_verse
from lexweave.text.formats.source import LeftOut, Request, Source
from lexweave.text.formats.sword import read_sword
from lexweave.text.formats.tmx import read_tmx
from lexweave.text.formats.usfm import read_usfm, read_usx
from lexweave.text.lines import MERGED, Line, check_distinct, is_blank, is_verse_id
from lexweave.text.names import pick

Reader = Callable[[InputFile, Request], Source]

log = logging.getLogger(__name__)


def _module(read: Callable[[StrPath], Iterable[Verse]], file: InputFile, _: Request) -> Source:
    return _of_verses(file, read(file.path))


def _of_verses(file: InputFile, verses: Iterable[Verse]) -> Source:
    lines = [Line(file.name, 0, verse, MERGED if text is None else text) for verse, text in verses]
    return Source(file.name, "", keyed=[lines])


def _book(read: Callable[[InputFile, LeftOut], list[Line]], file: InputFile, _: Request) -> Source:
    left_out = LeftOut()
    return Source(file.name, "", keyed=[read(file, left_out)], left_out=left_out)


def _of_lines(file: InputFile, lines: list[Line], tokenised: bool = False) -> Source:
    return Source(file.name, "", keyed=[lines], tokenised=tokenised)


READERS: dict[str, Reader] = {
    "biblesupersearch-zip": partial(_module, bibles.read_supersearch),
    "conllu": partial(_module, bibles.read_conllu_chapter),
    "conllu-sentences": lambda file, _: _of_lines(file, read_conllu(file), tokenised=True),
    "ebible": lambda file, asked: _of_lines(file, by_line.read_with_references(file, asked.vref)),
    "ebible-vref": lambda file, asked: _of_verses(file, bibles.read_ebible(file, asked.vref)),
    "helfi": lambda file, _: replace(
        _of_verses(file, bibles.read_helfi_book(file.path)), tokenised=True
    ),
    "keyed": tables.read_keyed,
    "lines": by_line.read_sentences,
    "pairs": by_line.read_pairs,
    "pbc": lambda file, _: _of_lines(file, read_by_verse(file), tokenised=True),
    "sword-ztext-zip": partial(_module, read_sword),
    "table": tables.read_table,
    "tmx": read_tmx,
    "usfm": partial(_book, read_usfm),
    "usx": partial(_book, read_usx),
    "wpt": by_line.read_wpt,
}


def read_source(files: Sequence[InputFile], text_format: str | None, request: Request) -> Source:
    """Several files, such as a Bible's books, make one edition."""
    if text_format and text_format not in READERS:
        raise UserError(f"{unknown('format', text_format, READERS)} ({', '.join(READERS)})")
    request = replace(request, declared=bool(text_format))
    source, *more = (
        _read(file, text_format or format_of(file, request), request) for file in files
    )
    for part in more:
        if not (source.keyed and len(part.keyed) == len(source.keyed)):
            raise UserError(f"{part.path} has no ids, so its edition must be one file")
        for lines, further in zip(source.keyed, part.keyed, strict=True):
            lines += further
        source.rows += part.rows
        for cause, (count, place) in part.left_out.causes.items():
            source.left_out.add(cause, place, count)
    if source.keyed:
        check_distinct(source.keyed[0])
        check_has_text(source, chain.from_iterable(source.keyed))
    return source


def _read(file: InputFile, text_format: str, request: Request) -> Source:
    try:
        source = READERS[text_format](file, request)
    except (BadZipFile, struct.error, zlib.error) as error:
        raise UserError(f"{file} is not a sound {text_format} file: {error}") from None
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    source.format = source.format or text_format
    return source


def check_has_text(source: Source, lines: Iterable[Line], column: str = "") -> None:
    if all(is_blank(line.text) or line.text == MERGED for line in lines):
        part = f" in column {column}" if column and source.names[1:] else ""
        raise UserError(f"{source.path} holds no text{part} (read as {source.format})")


def read_lines(
    text_format: str, paths: Sequence[StrPath], vref: StrPath = "", column: str = ""
) -> list[Line]:
    """One edition whose format is known. `column` is a heading, or a number from 1."""
    numbered = column.isdigit()
    columns = (
        [*[SKIPPED] * (int(column) - 1), f"column {column}"]
        if numbered
        else [column] * bool(column)
    )
    request = Request(columns[-1:], columns * numbered, vref=vref)
    source = read_source([*map(InputFile, paths)], text_format, request)
    if text_format == "pairs":
        place = int(column) - 1
    elif column and not numbered:
        try:
            place = pick(column, source.names, source.names if text_format == "tmx" else ())
        except UserError as error:
            raise UserError(f"{source.path}: {error}") from None
    else:
        place = 0
    lines = source.editions()[place]
    check_has_text(source, lines, column)
    source.report([column] * bool(column))
    return lines


def verses_of(lines: Sequence[Line]) -> list[Verse]:
    """The verses of a Bible, in the order of their ids."""
    keys = [line.key for line in lines]
    if not any(map(is_verse_id, keys)) or not lines[0].label:
        raise lines[0].error("expected verse ids; for other text, set `versification` to none")
    verses, others = [], []
    for key, line in zip(keys, lines, strict=True):
        if is_verse_id(key):
            verses.append(Verse(key, None if line.text == MERGED else line.text))
        elif not is_blank(line.text):
            others.append(line)
    if others:
        log.warning(
            "%s: %d verses, from %s on, are outside the 66 books and are not aligned",
            *(others[0].place, len(others), others[0].label),
        )
    return sorted(verses, key=lambda verse: verse.id)

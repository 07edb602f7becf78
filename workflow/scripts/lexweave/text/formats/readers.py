"""From an edition's files, in any format, to its lines. `docs/texts.md` describes the formats."""

import logging
import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from zipfile import BadZipFile

from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.text.bible.verses import Verse
from lexweave.text.formats import bibles
from lexweave.text.formats.conllu import read_conllu
from lexweave.text.formats.keyed import read_by_verse, read_column, read_keyed
from lexweave.text.formats.sword import read_sword
from lexweave.text.formats.usfm import read_usfm
from lexweave.text.lines import (
    MERGED,
    Line,
    check_distinct,
    is_blank,
    is_verse_id,
    read_plain,
    read_side,
    read_with_references,
)

_SPACES = str.maketrans("\t\n", "  ")

log = logging.getLogger(__name__)


def read_lines(
    text_format: str, paths: Sequence[StrPath], vref: StrPath = "", column: str = ""
) -> list[Line]:
    """In the order of the files."""
    readers: dict[str, Callable[[StrPath], Iterable[Line | Verse]]] = {
        "biblesupersearch-zip": bibles.read_supersearch,
        "conllu": bibles.read_conllu_chapter,
        "conllu-sentences": read_conllu,
        "ebible": lambda path: read_with_references(path, vref),
        "ebible-vref": lambda path: bibles.read_ebible(path, vref),
        "helfi": bibles.read_helfi_book,
        "keyed": read_keyed,
        "lines": read_plain,
        "pairs": lambda path: read_side(path, int(column)),
        "pbc": read_by_verse,
        "sword-ztext-zip": read_sword,
        "table": lambda path: read_column(path, column),
        "usfm": read_usfm,
    }
    lines = []
    for path in paths:
        try:
            lines += [_as_line(item, path) for item in readers[text_format](path)]
        except (BadZipFile, struct.error, zlib.error) as error:
            raise UserError(f"{path} is not a sound {text_format} file: {error}") from None
    if all(is_blank(line.text) or line.text == MERGED for line in lines):
        part = f" in column {column}" if column else ""
        raise UserError(f"{paths[0]} holds no text{part} (read in the format '{text_format}')")
    if len(paths) > 1 and not lines[0].label:
        raise UserError(f"{paths[0]} has no ids, so its edition must be one file")
    return check_distinct(lines) if lines[0].label else lines


def _as_line(item: Line | Verse, path: StrPath) -> Line:
    if isinstance(item, Verse):
        return Line(path, 0, item.id, MERGED if item.text is None else item.text)
    if "\t" in item.text or "\n" in item.text:
        item = item._replace(text=item.text.translate(_SPACES))
    return item._replace(text=MERGED) if item.text.strip() == MERGED else item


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

"""The reader of zipped SWORD modules in the zText format."""

import re
import struct
import zlib
from collections.abc import Iterator
from zipfile import ZipFile

from pysword.canons import canons

from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.text.bible.verses import Verse, verse_id
from lexweave.text.formats.markup import strip_osis, strip_printed

_KJV_BOOKS = [*canons["kjv"]["ot"], *canons["kjv"]["nt"]]
_BOOK_NUMBERS = {osis: number for number, (_, osis, _, _) in enumerate(_KJV_BOOKS, 1)}


def read_sword(path: StrPath) -> Iterator[Verse]:
    """Records carry no verse numbers: they follow the verse counts of the module's canon."""
    with ZipFile(path) as module:
        canon = _canon_name(module)
        if canon not in canons:
            raise UserError(f"{path}: unknown SWORD versification '{canon}'")
        indexes = [name for name in module.namelist() if re.search(r"\b[on]t\.[bcv]zv$", name)]
        for index in sorted(indexes, reverse=True):
            blocks = _blocks(module, index[:-1])
            records = struct.iter_unpack("<IIH", module.read(index))
            previous = None
            for verse, record in zip(_record_ids(canon, index[-6:-4]), records, strict=False):
                block, start, length = record
                if verse and length and record == previous:
                    yield Verse(verse, None)
                elif verse and length:
                    text = _text(blocks[block][start : start + length], path, verse)
                    yield Verse(verse, strip_printed(strip_osis(text)))
                previous = record if verse else None


def _text(data: bytes, path: StrPath, verse: str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise UserError(f"{path}, verse {verse}: this is not UTF-8 text") from None


def _canon_name(module: ZipFile) -> str:
    conf = b"".join(module.read(name) for name in module.namelist() if name.endswith(".conf"))
    named = re.search(rb"^Versification\s*=\s*(\w+)", conf, re.MULTILINE)
    return named[1].decode().lower() if named else "kjv"


def _blocks(module: ZipFile, prefix: str) -> list[bytes]:
    data = module.read(prefix + "z")
    return [
        zlib.decompress(data[offset : offset + size]) if size else b""
        for offset, size, _ in struct.iter_unpack("<III", module.read(prefix + "s"))
    ]


def _record_ids(canon: str, testament: str) -> Iterator[str | None]:
    """The verse id of each record; None for headers and for books outside the 66."""
    yield from (None, None)
    for _, osis, _, chapters in canons[canon][testament]:
        yield None
        book = _BOOK_NUMBERS.get(osis)
        for chapter, verses in enumerate(chapters, 1):
            yield None
            for verse in range(1, verses + 1):
                yield verse_id(book, chapter, verse) if book else None

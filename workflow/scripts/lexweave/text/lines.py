"""A sentence as it stands in a user's file, and the key under which it meets its translations."""

import re
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath, opened
from lexweave.text.bible.verses import BOOK_NUMBERS, verse_id
from lexweave.text.tokenise import normalise

MERGED = "<range>"
"""In place of a verse whose text is in the one before."""

_REFERENCE = re.compile(r"([1-3]?[A-Za-z]{2,3})[ .:_]?([0-9]{1,3})[:._]([0-9]{1,3})")
_VISIBLE = re.compile(r"[^\s\u200b-\u200f\u2060\ufeff]")


class Line(NamedTuple):
    path: StrPath
    number: int
    """0 in a format that has no lines."""
    label: str
    """Its id as it was typed; empty if it has none."""
    text: str

    @property
    def key(self) -> str:
        return key_of(self.label or str(self.number))

    @property
    def place(self) -> str:
        where = f"line {self.number}" if self.number else f"verse {self.label}"
        return f"{self.path}, {where}"

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.place}: {problem}")


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)


def is_comment(text: str) -> bool:
    return text.lstrip().startswith("#")


def tidied(name: str) -> str:
    """An id or a heading, without what cannot be seen."""
    return " ".join(normalise(name).split())


def key_of(label: str) -> str:
    """Spreadsheets make `7` or `7.0` of `007`, so these are one. So are `MAT 1:2`, `40001002`."""
    if len(label) == 8 and label.isdigit() and label.isascii():
        return label
    label = tidied(label)
    if label.isascii() and (number := label.removesuffix(".0")).isdigit():
        return number.lstrip("0").zfill(8)
    if (named := _REFERENCE.fullmatch(label)) and named[1].upper() in BOOK_NUMBERS:
        return verse_id(BOOK_NUMBERS[named[1].upper()], named[2], named[3])
    return label


def is_verse_id(key: str) -> bool:
    """In one of the 66 books."""
    return "01" <= key < "67" and len(key) == 8 and key.isdigit() and key.isascii()


def read_plain(path: StrPath | InputFile, encoding: str | None = None) -> list[Line]:
    file = opened(path, encoding)
    texts = file.text().removesuffix("\n").split("\n")
    return [Line(file.name, number, "", text) for number, text in enumerate(texts, 1)]


def check_distinct(lines: list[Line]) -> list[Line]:
    seen: dict[str, Line] = {}
    for line in lines:
        if (first := seen.setdefault(line.key, line)) is not line:
            same_file = first.number and first.path == line.path
            where = f"on line {first.number}" if same_file else f"in {first.place}"
            raise line.error(f"the id {line.label} is repeated; it is already {where}")
    return lines

"""A sentence as it stands in a user's file, and the key under which it meets its translations."""

import re
from typing import NamedTuple

from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath, read_text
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


def key_of(label: str) -> str:
    """Spreadsheets make `7` or `7.0` of `007`, so these are one. So are `MAT 1:2`, `40001002`."""
    label = " ".join(normalise(label).split())
    if label.isascii() and (number := label.removesuffix(".0")).isdigit():
        return number.lstrip("0").zfill(8)
    if (named := _REFERENCE.fullmatch(label)) and named[1].upper() in BOOK_NUMBERS:
        return verse_id(BOOK_NUMBERS[named[1].upper()], named[2], named[3])
    return label


def is_verse_id(key: str) -> bool:
    return len(key) == 8 and key.isascii() and key.isdigit() and not key.startswith("00")


def read_plain(path: StrPath) -> list[Line]:
    texts = read_text(path).removesuffix("\n").split("\n")
    return [Line(path, number, "", text) for number, text in enumerate(texts, 1)]


def read_side(path: StrPath, side: int) -> list[Line]:
    """Of fast_align's `source ||| target` lines; `side` counts from 1."""
    lines = []
    for line in read_plain(path):
        sides = line.text.split("|||")
        if len(sides) == 1 and (is_blank(line.text) or is_comment(line.text)):
            sides = ["", ""]
        elif len(sides) != 2:
            raise LineError(path, line.number, f"expected one |||, found {len(sides) - 1}")
        lines.append(line._replace(text=sides[side - 1]))
    return lines


def read_with_references(path: StrPath, vref: StrPath) -> list[Line]:
    """eBible's form: line n of the text is the verse that line n of `vref` names."""
    references = [line.text.strip() for line in read_plain(vref) if not is_blank(line.text)]
    lines = read_plain(path)
    surplus = lines[len(references) :]
    if len(lines) < len(references) or not all(is_blank(line.text) for line in surplus):
        raise UserError(f"{path} has {len(lines)} lines, but {vref} names {len(references)} verses")
    return [line._replace(label=name) for line, name in zip(lines, references, strict=False)]


def check_distinct(lines: list[Line]) -> list[Line]:
    seen: dict[str, Line] = {}
    for line in lines:
        if (first := seen.setdefault(line.key, line)) is not line:
            same_file = first.number and first.path == line.path
            where = f"on line {first.number}" if same_file else f"in {first.place}"
            raise line.error(f"the id {line.label} is repeated; it is already {where}")
    return lines

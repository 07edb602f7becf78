"""The verses of USFM, which the USFM Technical Committee's usfmtc parses, and of its XML, USX."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lexweave.errors import LineError, UserError
from lexweave.storage.files import InputFile
from lexweave.text.bible.verses import BOOK_NUMBERS
from lexweave.text.formats.source import LeftOut
from lexweave.text.formats.xml_files import parse_xml
from lexweave.text.lines import MERGED, Line, is_blank

_NOT_TEXT = ("note", "figure", "sidebar", "book")
_HEADINGS = ("header", "introduction", "otherpara", "sectionpara", "title", "internal")
_NOT_SPOKEN = ("rq", "pro", "fm", "xt", "vp", "va", "cp", "ca")
_BREAKS = ("para", "cell", "optbreak")

_NUMBERS = re.compile(r"(\d+)([^\W\d]?)(?:[^\w,]+(\d+)([^\W\d]?))?")
_BOOK = re.compile(r"\\id\s+(\w+)")
_BEFORE_BOOK_OR_CHAPTER = re.compile(r"(?=\\(?:id|c)\s)")
_ASIDE_OR_VERSE = re.compile(r"\\\+?(f|fe|ef|x|ex|fig|rq|pro|fm|xt|vp|va|ca|v)(\*|(?=\s))")
_MARKER_AND_SPACE = re.compile(r"\\[cv]\s+[^\s\\]+\s?|\\\w++[^\S \n]")
_ALIGNMENT = re.compile(r"\\zaln-[se][^\\\n]*\\\*")
# Elsewhere a bar is text: people type it for the danda.
_PLAIN_BAR = re.compile(r'(?<!\\)\|(?!\s*[\w-]+\s*=\s*"|[^\\]*\\\+?(?:w|rb|jmp|xt|ref|fig|k|)\*)')


def read_usfm(file: InputFile, left_out: LeftOut) -> list[Line]:
    """Without headings, notes and captions. A Psalm's title opens the verse after it."""
    from usfmtc import USX

    books: list[_Book] = []
    number = 1
    # A chapter at a time, since the parser's time grows with the square of the length.
    for part in _BEFORE_BOOK_OR_CHAPTER.split(file.text()):
        if named := _BOOK.match(part):
            books.append(_Book(file.name, named[1].upper()))
        elif not books and "\\" in part:
            raise UserError(f"{file} has no \\id line, so it is no USFM book")
        if books and books[-1].code in BOOK_NUMBERS:
            _check_closed(part, file.name, number)
            text = _PLAIN_BAR.sub(r"\\|", _ALIGNMENT.sub("", _spaced(part)))
            text = text if named else f"\\id {books[-1].code}\n{text}"
            books[-1].read(USX.fromUsfm(io.StringIO(text)).getroot(), number - (not named))
        number += part.count("\n")
    return _lines_of(books, file, left_out)


def read_usx(file: InputFile, left_out: LeftOut) -> list[Line]:
    (_, root), *_ = (event for events in parse_xml(file.chunks(), file.name) for event in events)
    named = root.find("book")
    if named is None:
        raise UserError(f"{file} has no <book>, so it is no USX book")
    book = _Book(file.name, named.get("code", "").upper())
    if book.code in BOOK_NUMBERS:
        book.read(root, 0)
    return _lines_of([book], file, left_out)


def _lines_of(books: list["_Book"], file: InputFile, left_out: LeftOut) -> list[Line]:
    if not books:
        left_out.add("of the files, as empty", file.name)
    for book in books:
        if book.code not in BOOK_NUMBERS:
            left_out.add("of the books, as none of the 66", book.code)
    return [line for book in books for line in book.lines(left_out)]


def _spaced(text: str) -> str:
    """The parser knows only ASCII spaces after a marker and its number."""
    return _MARKER_AND_SPACE.sub(lambda found: re.sub(r"[^\S\n]", " ", found[0]), text)


def _check_closed(text: str, path: str, first_line: int) -> None:
    """The parser would close a note at the next paragraph, and the words up to there be lost."""
    opener = None
    for marker in [*_ASIDE_OR_VERSE.finditer(text), None]:
        if opener and (not marker or marker[1] == "v" or marker.groups() == opener.groups()):
            number = first_line + text.count("\n", 0, opener.start())
            raise LineError(path, number, f"a \\{opener[1]} is not closed by \\{opener[1]}*")
        if marker and opener and marker[1] == opener[1]:
            opener = None
        elif marker and not opener and marker[1] != "v" and not marker[2]:
            opener = marker


@dataclass
class _Passage:
    """The text of one verse, or of several that cannot be parted."""

    line: int
    chapter: int
    verses: set[int]
    in_parts: bool
    text: str = ""


@dataclass
class _Book:
    path: str
    code: str
    passages: dict[tuple[int, int], _Passage] = field(default_factory=dict)
    """By chapter and verse."""

    def read(self, root: Any, first_line: int) -> None:
        """`first_line` is 0 for USX, whose elements have no places."""
        chapter, title, in_title = 1, "", False
        current: _Passage | None = None
        for item in [*_content(root), None]:
            if isinstance(item, bool):
                in_title = item
            elif isinstance(item, str):
                if current is None or (in_title and not is_blank(current.text)):
                    title += item
                elif is_blank(item):
                    current.text += item
                else:
                    current.text, title = current.text + title + item, ""
            elif item is None or item.tag == "chapter":
                if current:  # a title with no verse after it is a subscription
                    current.text += title
                if item is not None:
                    chapter, current, title = min(self._numbers(item, first_line)[0]), None, ""
            else:
                current = self._passage(item, chapter, first_line)
                current.text, title, in_title = f"{current.text} {title}", "", False

    def _passage(self, verse: Any, chapter: int, first_line: int) -> _Passage:
        """Parts of a verse, such as `3a` and `3b-4`, make one passage."""
        numbers, in_parts = self._numbers(verse, first_line)
        passage = _Passage(_line_of(verse, first_line), chapter, numbers, in_parts)
        for number in sorted(numbers, reverse=True):
            earlier = self.passages.get((chapter, number))
            if earlier is None or earlier is passage:
                continue
            if not (in_parts or earlier.in_parts):
                problem = f"the id {self.code} {chapter}:{number} is repeated"
                where = f"; it is already on line {earlier.line}" if earlier.line else ""
                raise self._error(verse, first_line, problem + where)
            passage.line, passage.text = earlier.line, earlier.text + passage.text
            passage.verses, passage.in_parts = passage.verses | earlier.verses, True
            self.passages |= {(chapter, held): passage for held in earlier.verses}
        self.passages |= {(chapter, number): passage for number in sorted(numbers)}
        return passage

    def _numbers(self, element: Any, first_line: int) -> tuple[set[int], bool]:
        """Those of `1`, `1-3` or `1,3`, and whether any is of a part, as `1b` is."""
        written, in_parts = element.get("number", ""), False
        numbers: set[int] = set()
        for item in re.sub("[\u200e\u200f]", "", written).rstrip(".,").split(","):
            found = _NUMBERS.fullmatch(item)
            if not found or not int(found[1]) <= int(found[3] or found[1]) < 1000:
                raise self._error(
                    element, first_line, f"{written!r} is no number of a {element.tag}"
                )
            numbers.update(range(int(found[1]), int(found[3] or found[1]) + 1))
            in_parts |= bool(found[2] or found[4])
        return numbers, in_parts

    def _error(self, element: Any, first_line: int, problem: str) -> UserError:
        number = _line_of(element, first_line)
        return (
            LineError(self.path, number, problem)
            if number
            else UserError(f"{self.path}: {problem}")
        )

    def lines(self, left_out: LeftOut) -> Iterator[Line]:
        for (chapter, verse), passage in self.passages.items():
            label, first = f"{self.code} {chapter}:{verse}", min(passage.verses)
            text = (
                " ".join(filter(None, re.split("[ \t\n]", passage.text)))
                if verse == first
                else MERGED
            )
            if max(passage.verses) - first >= len(passage.verses):
                left_out.add("as merged with a verse further off", label)
                text = ""
            yield Line(self.path, passage.line, label, text)


def _line_of(element: Any, first_line: int) -> int:
    return first_line and first_line + element.pos.l


def _content(element: Any) -> Iterator[Any]:
    """In order: text, the elements that start chapters and verses, and whether a title is on."""
    from usfmtc.usfmparser import Grammar

    style = element.get("style", "")
    if element.tag in ("chapter", "verse"):
        if "eid" not in element.attrib:
            yield from (" ", element)
    elif element.tag in _NOT_TEXT or style in _NOT_SPOKEN:
        yield from (verse for verse in element.iter("verse") if "eid" not in verse.attrib)
    else:
        inner: list[Any] = [element.text or ""]
        for child in element:
            inner += [*_content(child), child.tail or ""]
        if element.tag == "para" and Grammar.marker_categories.get(style) in _HEADINGS:
            # People forget the \p between a heading and a verse.
            starts = (n for n, item in enumerate(inner) if not isinstance(item, str))
            inner = inner[next(starts, len(inner)) :]
        inner.append(" " * (element.tag in _BREAKS))
        yield from [True, *inner, False] if style == "d" else inner

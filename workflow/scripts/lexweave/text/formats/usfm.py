"""The verses of a USFM book, which the USFM Technical Committee's usfmtc parses."""

import io
import re
from collections.abc import Iterator
from typing import Any

from usfmtc import USX
from usfmtc.usfmparser import Grammar

from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath, read_text
from lexweave.text.lines import MERGED, Line

_NOT_TEXT = ("note", "figure", "sidebar")
_HEADINGS = ("header", "introduction", "otherpara", "sectionpara", "title", "internal")
_NOT_SPOKEN = ("rq", "pro", "fm", "xt", "vp", "va", "cp", "ca")
_BREAKS = ("para", "cell", "optbreak")
_VERSE_NUMBER = re.compile(r"(\d+)[^\W\d]?(?:\W+(\d+)[^\W\d]?)*")


def read_usfm(path: StrPath) -> list[Line]:
    """Without headings, notes and captions. A Psalm's title opens the verse after it."""
    root = USX.fromUsfm(io.StringIO(read_text(path))).getroot()
    book = root.find("book")
    if book is None:
        raise UserError(f"{path} has no \\id line, so it is no USFM book")
    lines: list[Line] = []
    chapter, title, current = "1", "", -1
    for item in _content(root, path):
        if isinstance(item, str) and current < 0:
            title += item
        elif isinstance(item, str):
            lines[current] = lines[current]._replace(text=lines[current].text + item)
        elif item.tag == "chapter":
            chapter, title, current = str(_numbers(item, path)[0]), "", -1
        elif item.tag == "verse":
            labels = [f"{book.get('code')} {chapter}:{n}" for n in _numbers(item, path)]
            in_parts = item.get("number")[-1].isalpha() and lines and lines[-1].label == labels[0]
            if not in_parts:
                current = len(lines)
                lines.append(Line(path, item.pos.l + 1, labels[0], title))
            lines += [Line(path, item.pos.l + 1, label, MERGED) for label in labels[1:]]
            title = ""
    return lines


def _numbers(element: Any, path: StrPath) -> range:
    found = _VERSE_NUMBER.fullmatch(number := element.get("number", ""))
    if not found or not int(found[1]) <= int(found[2] or found[1]) < 1000:
        raise LineError(path, element.pos.l + 1, f"{number!r} is no number of a {element.tag}")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _content(element: Any, path: StrPath) -> Iterator[Any]:
    """Text, and the elements that start chapters and verses, in order."""
    style = element.get("style", "")
    heading = element.tag == "para" and Grammar.marker_categories.get(style) in _HEADINGS
    aside = element.tag in (*_NOT_TEXT, "book") or style in _NOT_SPOKEN
    verse = next(element.iter("verse"), None) if aside else None
    if verse is not None:
        raise LineError(path, verse.pos.l + 1, f"a \\{style} before this verse is not closed")
    if element.tag in ("chapter", "verse") and "eid" not in element.attrib:
        yield from (" ", element)
    elif not aside:
        inner: list[Any] = [element.text or ""]
        for child in element:
            inner += [*_content(child, path), child.tail or ""]
        if heading:  # people forget the \p between a heading and a verse
            starts = (n for n, item in enumerate(inner) if not isinstance(item, str))
            inner = inner[next(starts, len(inner)) :]
        yield from inner
        yield " " * (element.tag in _BREAKS)

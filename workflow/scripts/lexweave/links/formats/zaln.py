"""USFM with unfoldingWord's alignment milestones, as translationCore reads and writes it.

The book's text is the target. Each `\\zaln-s` names a source word, which is linked to every
`\\w` word up to its `\\zaln-e`.
"""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lexweave.errors import LineError, UserError
from lexweave.links.formats.groups import Group, entry_of
from lexweave.links.link_file import AlignedSentence, Entry, Reading, Word
from lexweave.links.words import is_word, spelling
from lexweave.storage.files import InputFile
from lexweave.text.bible.verses import BOOK_NUMBERS
from lexweave.text.lines import is_verse_id, key_of
from lexweave.text.tokenise import normalise

_BOOK_CODES = {number: code for code, number in BOOK_NUMBERS.items()}
_BOOK = re.compile(r"\\id\s+(\w+)")
_BEFORE_BOOK_OR_CHAPTER = re.compile(r"(?=\\(?:id|c)\s)")
_MARKUP = re.compile(r"[\\|~]|/(?=/)|(?<=/)/")
_ASIDES = ("note", "figure", "sidebar")


def read(file: InputFile, reading: Reading) -> Iterator[Entry]:
    """A Psalm's title opens the verse after it, and a range of verses has its first number."""
    from usfmtc import USX  # slow to import

    book, start = "", 1
    # A chapter at a time, since the parser's time grows with the square of the length.
    for part in _BEFORE_BOOK_OR_CHAPTER.split(file.text()):
        if named := _BOOK.match(part):
            book = named[1]
        elif "\\" in part and not book:
            raise UserError(f"{file} has no \\id line, so it is no USFM book")
        if "\\zaln" in part:
            root = USX.fromUsfm(io.StringIO(part if named else f"\\id {book}\n{part}")).getroot()
            for number, (line, elements) in _verses(root).items():
                line += start - (not named)
                try:
                    yield entry_of(line, f"{book} {number}", _groups(elements), reading)
                except ValueError as error:
                    raise LineError(file.name, line, str(error)) from None
        start += part.count("\n")


def _elements(element: Any) -> Iterator[Any]:
    if element.tag not in _ASIDES:
        yield element
        for child in element:
            yield from _elements(child)


def _verses(root: Any) -> dict[str, tuple[int, list[Any]]]:
    """Of one chapter: by `chapter:verse`, the verse's line and its elements."""
    verses: dict[str, tuple[int, list[Any]]] = {}
    chapter = "1"
    held: list[Any] = []
    for element in _elements(root):
        number = re.split(r"\D", element.get("number", ""))[0]
        if element.tag == "chapter" and number:
            chapter = number
        elif element.tag == "verse" and number:
            _, held = verses.setdefault(
                f"{chapter}:{number}", (element.pos.l, [] if verses else held)
            )
        held.append(element)
    return verses


def _groups(elements: Sequence[Any]) -> Iterator[Group]:
    sources: list[Word] = []
    seen: Counter[str] = Counter()
    for element in elements:
        style = element.get("style")
        if style == "zaln-s":
            if not element.get("x-content"):
                raise ValueError("a \\zaln-s in this verse has no x-content")
            sources.append(_word(element, element.get("x-content"), 1))
        elif style == "zaln-e":
            sources = sources[:-1]
        elif style == "w":
            seen[form := "".join(element.itertext()).strip()] += 1
            if sources:
                yield list(sources), [_word(element, form, seen[form])]
    if sources:
        raise ValueError("a \\zaln-s in this verse has no \\zaln-e")


def _word(element: Any, form: str, occurrence: int) -> Word:
    stated = element.get("x-occurrence") or str(occurrence), element.get("x-occurrences") or "0"
    if not all(number.isdecimal() for number in stated):
        raise ValueError(f"the occurrences of {form} in this verse are not numbers")
    return Word(0, form, *map(int, stated))


def write(names: Sequence[str], sentences: Iterable[AlignedSentence]) -> Iterator[str]:
    """The second edition's verses, under its own numbers. Punctuation is never linked."""
    verses: dict[str, list[AlignedSentence]] = {}
    for sentence in sentences:
        if sentence.texts[1]:
            verses.setdefault(key_of(sentence.ids[1].partition("+")[0]), []).append(sentence)
    for key in verses:
        if not (is_verse_id(key) and int(key[:2]) in _BOOK_CODES):
            label = verses[key][0].ids[1]
            raise UserError(f"USFM holds only Bible verses, and {names[1]} has the id {label!r}")
    previous = ""
    for key, facing in sorted(verses.items()):
        if key[:2] != previous[:2]:
            yield f"\\id {_BOOK_CODES[int(key[:2])]}\n\\usfm 3.0\n\\ide UTF-8\n"
        if key[:5] != previous[:5]:
            yield f"\\c {int(key[2:5])}\n\\p\n"
        last = key_of(facing[0].ids[1].rpartition("+")[2])
        end = f"-{int(last[5:])}" if last[:5] == key[:5] and last > key else ""
        yield f"\\v {int(key[5:])}{end} {''.join(_marked(facing))}\n"
        previous = key


def _marked(facing: Sequence[AlignedSentence]) -> Iterator[str]:
    """Of one verse, which may face several of the source's. Those are counted as one."""
    text, tokens = facing[0].texts[1], facing[0].tokens[1]
    sources: list[str] = []
    partners: list[list[int]] = [[] for _ in tokens]
    for sentence in facing:
        for i, j, _ in sorted(sentence.links):
            if is_word(sentence.tokens[0][i]) and sentence.tokens[1] == tokens:
                partners[j].append(len(sources) + i)
        sources += sentence.tokens[0]
    source_counts, counts = _occurrences(sources), _occurrences(tokens)
    if "".join(tokens) != text.replace(" ", ""):
        text = normalise(text)  # as the tokeniser had it
    opened: list[int] = []
    written = place = 0
    for token, count, wanted in zip(tokens, counts, partners, strict=True):
        start = text.index(token, place)
        place = start + len(token)
        if not is_word(token):
            continue
        yield "\\zaln-e\\*" * len(opened) * (wanted != opened) + _escaped(text[written:start])
        for i in wanted if wanted != opened else ():
            content = re.sub(r'["\\|]', "", sources[i])
            yield f'\\zaln-s |{source_counts[i]} x-content="{content}"\\*'
        yield f"\\w {_escaped(token)}|{count}\\w*"
        opened, written = wanted, place
    yield "\\zaln-e\\*" * len(opened) + _escaped(text[written:])


def _occurrences(tokens: Sequence[str]) -> list[str]:
    spellings = [*map(spelling, tokens)]
    return [
        f'x-occurrence="{spellings[:count].count(word)}" x-occurrences="{spellings.count(word)}"'
        for count, word in enumerate(spellings, 1)
    ]


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)

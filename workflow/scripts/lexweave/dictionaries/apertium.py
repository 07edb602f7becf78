"""Apertium's dictionaries: its own `.dix` files, and the two graphs made from them."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from lexweave.dictionaries.names import known_language
from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError
from lexweave.storage.archives import unpacking

_V1_LETTERS = frozenset("Ñàáçèéìíïñòóùúü")


def v1_spelling(word: str) -> str:
    """What the v1 graph has left of a word: no space, hyphen or apostrophe, and few accents."""
    return "".join(c for c in word if (c.isascii() and c.isalnum()) or c in _V1_LETTERS)


def read_v1(file: DictionaryFile) -> Iterator[Row]:
    """`abject-adj-l abyecto-adj-r`. Anything after `_` in a word tells its senses apart."""
    for number, line in file.lines:
        items = [item.rsplit("-", 2) for item in line.split()]
        if [*map(len, items)] != [3, 3]:
            raise LineError(file.path, number, "expected two items such as house-n-l casa-n-r")
        first, second = (
            (word.partition("_")[0], pos, language)
            for (word, pos, _), language in zip(items, file.languages, strict=True)
        )
        yield *first, *second


def is_v2(cells: list[str]) -> bool:
    return len(cells) >= 6 and all(map(known_language, cells[2:6:3]))


def read_v2(file: DictionaryFile, rows: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    """Word, part of speech and language, twice."""
    for number, cells in rows:
        if not is_v2(cells):
            raise LineError(file.path, number, "expected word, part of speech and language, twice")
        yield cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]


def read_dix(file: DictionaryFile) -> Iterator[Row]:
    """An entry that holds for one direction only is a translation all the same."""
    with unpacking(file.path):
        root = ElementTree.parse(file.path).getroot()
    for entry in root.iterfind("section/e"):
        is_pattern = entry.find("re") is not None or entry.find("par") is not None
        if is_pattern or entry.get("i") == "yes":  # `i` switches an entry off
            continue
        first, second = (
            (*_side([part for part in entry.iter() if part.tag in ("i", side)]), language)
            for side, language in zip("lr", file.languages, strict=True)
        )
        yield *first, *second


def _side(parts: list[ElementTree.Element]) -> tuple[str, str]:
    tags = (tag.get("n", "") for part in parts for tag in part.iter("s"))
    return "".join(map(_text, parts)), next(tags, "")


def _text(element: ElementTree.Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return (" " if element.tag == "b" else element.text or "") + inner

"""Apertium's dictionaries: its own `.dix` files, and the two graphs made from them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from lexweave.dictionaries.names import is_pos
from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError

_V1_LETTERS = frozenset("Ñàáçèéìíïñòóùúü")


class MonolingualError(Exception):
    """A `.dix` file holds one language's morphology or spelling rules."""


def v1_spelling(word: str) -> str:
    """What the v1 graph has left of a word: no space, hyphen or apostrophe, and few accents."""
    return "".join(c for c in word if (c.isascii() and c.isalnum()) or c in _V1_LETTERS)


def read_v1(file: DictionaryFile) -> Iterator[Row]:
    """`abject-adj-l abyecto-adj-r`. Anything after `_` in a word tells its senses apart."""
    for number, line in file.lines():
        items = [item.rsplit("-", 2) for item in line.split()]
        if [*map(len, items)] != [3, 3]:
            raise LineError(str(file), number, "expected two items such as house-n-l casa-n-r")
        first, second = (
            (word.partition("_")[0], pos, language)
            for (word, pos, _), language in zip(items, file.languages, strict=True)
        )
        yield *first, *second


def read_dix(file: DictionaryFile) -> Iterator[Row]:
    """An entry that holds for one direction only is a translation all the same."""
    paradigms = {one.get("n", ""): one for one in file.xml.iterfind("pardefs/pardef")}
    entries = []
    for entry in file.xml.iterfind("section/e"):
        if entry.get("i") == "yes":
            file.left_out["switched off"] += 1
        elif (parts := _parts(entry, paradigms)) is None:
            file.left_out["with a pattern or a paradigm that adds letters"] += 1
        else:
            entries.append([_side(parts, side) for side in "lr"])
    # A morphology has bare forms on the left, and only a post-generator has <a/>.
    tagged_left, tagged_right = (sum(bool(sides[n][1]) for sides in entries) for n in (0, 1))
    is_post_generator = not tagged_right and file.xml.find("section//a") is not None
    if 2 * tagged_left < tagged_right or is_post_generator:
        raise MonolingualError
    for (first, first_pos), (second, second_pos) in entries:
        row = file.row(first, second, first_pos)
        yield *row[:4], second_pos if is_pos(second_pos) else row[4], row[5]


def _parts(entry: Element, paradigms: Mapping[str, Element]) -> list[Element] | None:
    """Its `i`, `l` and `r`, with those of each paradigm's first ending that adds only tags."""
    parts = []
    for part in entry.iter():
        if part.tag in ("i", "l", "r"):
            parts.append(part)
        elif part.tag == "re":
            return None
        elif part.tag == "par":
            name = part.get("n", "")
            others = {other: one for other, one in paradigms.items() if other != name}
            endings = (_parts(ending, others) for ending in paradigms.get(name, ()))
            bare = (one for one in endings if one is not None and not "".join(map(_text, one)))
            if (ending := next(bare, None)) is None:
                return None
            parts += ending
    return parts


def _side(parts: list[Element], side: str) -> tuple[str, str]:
    """Its lemma and first tag."""
    parts = [part for part in parts if part.tag in ("i", side)]
    tags = (tag.get("n", "") for part in parts for tag in part.iter("s"))
    return "".join(map(_text, parts)), next(tags, "")


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return (" " if element.tag == "b" else element.text or "") + inner

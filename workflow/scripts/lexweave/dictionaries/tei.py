"""Dictionaries in TEI, as FreeDict publishes them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from lexweave.dictionaries.rows import DictionaryFile, Row

_ENTRIES = ("entry", "entryFree", "re")
_TRANSLATIONS = ("trans", "translation", "translationEquivalent")
_ASIDES = ("note", "usg", "gen", "gramGrp", "gram", "pron")


def read_tei(file: DictionaryFile) -> Iterator[Row]:
    for entry in (element for element in file.xml.iter() if element.tag in _ENTRIES):
        headwords, translations = list(_headwords(entry)), list(_translations(entry, ""))
        if not (headwords and translations):
            file.left_out["with no translation" if headwords else "with no headword"] += 1
        for headword in headwords:
            for translation, pos in translations:
                yield from file.rows(headword, translation, pos)


def _headwords(element: Element) -> Iterator[str]:
    """Its spellings, but not its inflected forms."""
    for child in element:
        if child.tag == "orth":
            yield _text(child)
        elif child.tag == "form" and not child.get("type", "").startswith("infl"):
            yield from _headwords(child)


def _translations(element: Element, pos: str) -> Iterator[tuple[str, str]]:
    """With the POS of the nearest sense or entry that has one. Those of examples are not taken."""
    tags = ("pos", "gram[@type='pos']")
    places = (f"{group}{tag}" for group in ("gramGrp/", "", "form/gramGrp/") for tag in tags)
    pos = next((_text(found) for place in places for found in element.iterfind(place)), pos)
    for child in element:
        if child.tag == "trans" or (child.tag == "cit" and child.get("type") in _TRANSLATIONS):
            words = [_text(word) for word in child if word.tag in ("quote", "tr")]
            yield from ((word, pos) for word in words or _headwords(child))
        elif child.tag in ("sense", "hom"):
            yield from _translations(child, pos)


def _text(element: Element) -> str:
    inner = (
        ("" if child.tag in _ASIDES else _text(child)) + (child.tail or "") for child in element
    )
    return (element.text or "") + "".join(inner)

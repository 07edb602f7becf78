"""Mapping an edition's verse ids onto the canonical scheme, which is the English (KJV) one.

`versifications.json` has Paratext's six standard schemes for the 66 books: the number of verses in
each chapter, and the verses that have another number in the Original (Hebrew and Greek) scheme.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from lexweave.errors import UserError
from lexweave.text.bible.verses import BOOK_NUMBERS, book_of, verse_id

CANONICAL = "eng"
SCHEMES = (CANONICAL, "org", "vul", "lxx", "rsc", "rso")


class Versification:
    """A scheme such as `org`, with exceptions by book, as in `eng PSA:org`."""

    def __init__(self, description: str) -> None:
        self._scheme, *exceptions = description.split()
        self._book_schemes = {}
        for book, scheme in (exception.split(":") for exception in exceptions):
            if book not in BOOK_NUMBERS:
                raise UserError(f"versification '{description}': {book} is no USFM book code")
            self._book_schemes[f"{BOOK_NUMBERS[book]:02}"] = scheme

    def canonical(self, verse: str) -> str | None:
        return canonical(verse, self._book_schemes.get(book_of(verse), self._scheme))


def canonical(verse: str, scheme: str) -> str | None:
    """The canonical id, or None for text outside the 66 books. Psalm titles join verse 1."""
    if verse[2:5] == "000":  # some editions call the only chapter of a book 0
        verse = verse_id(book_of(verse), 1, verse[5:])
    if scheme != CANONICAL:
        if (original := _to_original(scheme).get(verse, verse)) is None:
            return None
        verse = _from_original().get(original, original)
    return verse[:5] + "001" if verse.endswith("000") else verse


def undivided(verse: str) -> str:
    """The first of the canonical verses that are one in the Original scheme, as Psalm 13:5-6 is."""
    return (
        verse
        if verse in _to_original(CANONICAL)
        else min(verse, _from_original().get(verse, verse))
    )


@cache
def chapter_lengths(scheme: str) -> Mapping[str, int]:
    """By `BBCCC`, the number of its last verse."""
    return {
        f"{BOOK_NUMBERS[book]:02}{chapter:03}": int(verses)
        for book, chapters in (_tables()[CANONICAL]["verses"] | _tables()[scheme]["verses"]).items()
        for chapter, verses in enumerate(chapters.split(), 1)
    }


@cache
def _tables() -> dict[str, Any]:
    return json.loads(Path(__file__).with_name("versifications.json").read_bytes())


@cache
def _to_original(scheme: str) -> Mapping[str, str | None]:
    return {
        verse: original
        for source, target in _tables()[scheme]["original"].items()
        for verse, original in zip(_expand(source), _expand(target), strict=False)
        if verse
    }


@cache
def _from_original() -> Mapping[str | None, str]:
    return {original: verse for verse, original in _to_original(CANONICAL).items()}


def _expand(verses: str) -> Iterator[str | None]:
    """The ids of a range such as `GEN 32:1-32`."""
    code, chapter, *numbers = re.split("[ :-]", verses)
    for number in range(int(numbers[0]), int(numbers[-1]) + 1):
        yield verse_id(BOOK_NUMBERS[code], chapter, number) if code in BOOK_NUMBERS else None

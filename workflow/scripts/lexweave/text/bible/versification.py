"""Mapping an edition's verse ids onto the canonical scheme, which is the English (KJV) one."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lexweave.errors import UserError
from lexweave.storage.files import StrPath, read_text
from lexweave.text.bible.verses import BOOK_NUMBERS, book_of, verse_id

CANONICAL = "eng"


class Versification:
    """A scheme such as `org`, with exceptions by book, as in `eng PSA:org`.

    `mappings` are Paratext's tables, each named `<scheme>.json`, which lead from a scheme to `org`.
    """

    def __init__(self, description: str, mappings: Iterable[StrPath] = ()) -> None:
        self._scheme, *exceptions = description.split()
        self._book_schemes = {}
        for book, scheme in (exception.split(":") for exception in exceptions):
            if book not in BOOK_NUMBERS:
                raise UserError(f"versification '{description}': {book} is no USFM book code")
            self._book_schemes[f"{BOOK_NUMBERS[book]:02}"] = scheme
        self._to_original = {Path(path).stem: dict(_read_mapping(path)) for path in mappings}
        english: Mapping[str, str | None] = self._to_original.get(CANONICAL, {})
        self._from_original = {original: verse for verse, original in english.items()}

    def canonical(self, verse: str) -> str | None:
        """The canonical id, or None for text outside the 66 books. Psalm titles join verse 1."""
        if verse[2:5] == "000":  # some editions call the only chapter of a book 0
            verse = verse_id(book_of(verse), 1, verse[5:])
        scheme = self._book_schemes.get(book_of(verse), self._scheme)
        if scheme != CANONICAL:
            original = self._to_original[scheme].get(verse, verse)
            if original is None:
                return None
            verse = self._from_original.get(original, original)
        return verse[:5] + "001" if verse.endswith("000") else verse


def _read_mapping(path: StrPath) -> Iterator[tuple[str, str | None]]:
    for source, target in json.loads(read_text(path))["mappedVerses"].items():
        for verse, original in zip(_expand(source), _expand(target), strict=False):
            if verse:
                yield verse, original


def _expand(verses: str) -> list[str | None]:
    """The ids of a range such as `GEN 32:1-32`."""
    span = re.fullmatch(r"(\w+) (\d+):(\d+)(?:-(\d+))?", verses)
    if not span:  # parts of verses, in the Greek additions to Esther
        return []
    book = BOOK_NUMBERS.get(span[1])
    numbers = range(int(span[3]), int(span[4] or span[3]) + 1)
    return [verse_id(book, span[2], number) if book else None for number in numbers]

"""Cutting words down to stems, in any script."""

import unicodedata

import numpy as np
import regex

from lexweave.ragged import Array
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text, numbered

_PIECE = regex.compile(r"[\p{L}\p{M}\p{N}\u200c\u200d]+")
_LETTER = regex.compile(r"[\p{L}\p{N}]\p{M}*")
_MARK = regex.compile(r"\p{M}")

MARKS_KEPT_BELOW = 0.007
"""Stems keep their marks if less than this share of tokens is then alone in its type."""


def pieces(word: str) -> list[list[str]]:
    """The letters, each with its marks, of each piece, longest first: `homme`, `l` in `l'homme`."""
    if word.isalnum():
        return [list(word)]
    spelt = [letters for piece in _PIECE.findall(word) if (letters := _LETTER.findall(piece))]
    return sorted(spelt, key=len, reverse=True) or [[word]]


def stem(word: str, letters: int) -> str:
    return "".join(pieces(word)[0][:letters])


def scattered_by_marks(stems: list[str], words: Array) -> bool:
    """Tones tell short words apart, where chant marks and moving accents scatter one word."""
    counts = np.bincount(numbered(stems)[1][words])
    return bool((counts == 1).sum() >= MARKS_KEPT_BELOW * len(words))


def without_marks(word: str) -> str:
    return unicodedata.normalize("NFC", _MARK.sub("", unicodedata.normalize("NFD", word))) or word


def stemmed(text: Text, letters: int) -> Text:
    """In lower case, with so many letters of each word; whole words if `letters` is 0."""
    words = text.lowered()
    if not letters:
        return words
    forms = [stem(form, letters) for form in words.vocabulary]
    if scattered_by_marks(forms, words.tokens.values):
        forms = [without_marks(form) for form in forms]
    return words.respelt(forms)


def number_types(path: StrPath, kind: str, stem_letters: int, verses: Array | None = None) -> Text:
    """The stems of a stored edition or draft."""
    return stemmed(Text.of_edition(path, verses, kind), stem_letters)

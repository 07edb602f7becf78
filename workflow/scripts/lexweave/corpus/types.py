"""An edition as numbers: one for each type, which is a lower-case word or a stem."""

import unicodedata
from dataclasses import dataclass

import numpy as np
import regex

from lexweave import store
from lexweave.corpus.tokenise import normalise
from lexweave.files import StrPath
from lexweave.ragged import Array, Ragged

_PIECE = regex.compile(r"[\p{L}\p{M}\p{N}\u200c\u200d]+")
_LETTER = regex.compile(r"[\p{L}\p{N}]\p{M}*")
_MARK = regex.compile(r"\p{M}")

MARKS_KEPT_BELOW = 0.007
"""Stems keep their marks if less than this share of tokens is then alone in its type."""


@dataclass(frozen=True)
class Types:
    verses: Array
    tokens: Ragged
    """A row of type numbers for each verse."""
    vocabulary: list[str]

    def save(self, path: StrPath) -> None:
        columns = {"verse": self.verses, "types": self.tokens}
        store.write(path, "types", columns, vocabulary=self.vocabulary)

    @classmethod
    def load(cls, path: StrPath, verses: Array | None = None) -> "Types":
        stored = store.read(path, "types", verses=verses)
        return cls(stored.strings("verse"), stored.ragged("types"), stored.details["vocabulary"])


def stem(word: str, letters: int) -> str:
    """The first letters, with their marks, of the word's longest piece: `homm` for `l'homme`."""
    pieces = [_LETTER.findall(piece) for piece in _PIECE.findall(word)]
    return "".join(max(pieces, key=len, default=[])[:letters]) or word


def without_marks(word: str) -> str:
    return unicodedata.normalize("NFC", _MARK.sub("", unicodedata.normalize("NFD", word))) or word


def number_types(path: StrPath, kind: str, stem_letters: int) -> Types:
    """Number the types of a stored edition or draft; whole words if `stem_letters` is 0."""
    stored = store.read(path, kind, ["verse", "tokens"])
    verses = stored.table["tokens"].combine_chunks()
    encoded = verses.flatten().dictionary_encode()
    words: Array = np.from_dlpack(encoded.indices)
    forms = [normalise(word).lower() for word in encoded.dictionary.to_pylist()]
    if stem_letters:
        forms = [stem(form, stem_letters) for form in forms]
        # Tones tell short words apart, where chant marks and moving accents scatter one word.
        counts = np.bincount(_number(forms)[1][words])
        if (counts == 1).sum() >= MARKS_KEPT_BELOW * len(words):
            forms = [without_marks(form) for form in forms]
    vocabulary, numbers = _number(forms)
    tokens = Ragged.from_lengths(numbers[words], np.from_dlpack(verses.value_lengths()))
    return Types(stored.strings("verse"), tokens, vocabulary)


def _number(forms: list[str]) -> tuple[list[str], Array]:
    numbers: dict[str, int] = {}
    numbered = [numbers.setdefault(form, len(numbers)) for form in forms]
    return list(numbers), np.array(numbered, np.int32)

"""An edition as numbers: one for each type, which is a lower-case word or a stem."""

import unicodedata
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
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

    @classmethod
    def of_tokens(cls, verses: Array, tokens: pa.Array) -> "Types":
        """Whole words, from a list of tokens for each verse."""
        encoded = tokens.flatten().dictionary_encode()
        words = Ragged.from_lengths(
            np.from_dlpack(encoded.indices), np.from_dlpack(tokens.value_lengths())
        )
        written = cls(verses, words, encoded.dictionary.to_pylist())
        return written.respelt([normalise(word).lower() for word in written.vocabulary])

    def respelt(self, forms: list[str]) -> "Types":
        """With a new form for each type; those that get the same become one."""
        vocabulary, numbers = _number(forms)
        return Types(
            self.verses, Ragged(numbers[self.tokens.values], self.tokens.offsets), vocabulary
        )

    def save(self, path: StrPath) -> None:
        columns = {"verse": self.verses, "types": self.tokens}
        store.write(path, "types", columns, vocabulary=self.vocabulary)

    @classmethod
    def load(cls, path: StrPath, verses: Array | None = None) -> "Types":
        stored = store.read(path, "types", verses=verses)
        return cls(stored.strings("verse"), stored.ragged("types"), stored.details["vocabulary"])


def pieces(word: str) -> list[list[str]]:
    """The letters, each with its marks, of each piece, longest first: `homme`, `l` in `l'homme`."""
    spelt = [letters for piece in _PIECE.findall(word) if (letters := _LETTER.findall(piece))]
    return sorted(spelt, key=len, reverse=True) or [[word]]


def stem(word: str, letters: int) -> str:
    return "".join(pieces(word)[0][:letters])


def scattered_by_marks(stems: list[str], words: Array) -> bool:
    """Tones tell short words apart, where chant marks and moving accents scatter one word."""
    counts = np.bincount(_number(stems)[1][words])
    return bool((counts == 1).sum() >= MARKS_KEPT_BELOW * len(words))


def without_marks(word: str) -> str:
    return unicodedata.normalize("NFC", _MARK.sub("", unicodedata.normalize("NFD", word))) or word


def number_types(path: StrPath, kind: str, stem_letters: int, verses: Array | None = None) -> Types:
    """Number the types of a stored edition or draft; whole words if `stem_letters` is 0."""
    stored = store.read(path, kind, ["verse", "tokens"], verses)
    words = Types.of_tokens(stored.strings("verse"), stored.table["tokens"].combine_chunks())
    if not stem_letters:
        return words
    forms = [stem(form, stem_letters) for form in words.vocabulary]
    if scattered_by_marks(forms, words.tokens.values):
        forms = [without_marks(form) for form in forms]
    return words.respelt(forms)


def _number(forms: list[str]) -> tuple[list[str], Array]:
    numbers: dict[str, int] = {}
    numbered = [numbers.setdefault(form, len(numbers)) for form in forms]
    return list(numbers), np.array(numbered, np.int32)

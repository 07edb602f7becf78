"""An edition as weave sees it: each word with two stems, whose lengths suit the edition's text."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from zlib import crc32

import numpy as np
from anyascii import anyascii

from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text
from lexweave.text.stems import pieces, scattered_by_marks, without_marks

STEM_TYPES = (3, 15)
"""How many distinct short and long stems to aim for, times the square root of the tokens."""
LONGEST_STEM = 7
FEWEST_TOKENS = 100_000
"""A smaller text is stemmed as if it had so many, since a first letter alone tells too little."""
SOUND_LETTERS = 4


class Key(IntEnum):
    """The ways to look at a word. Each is a hash, so that it means the same in a new text."""

    SHORT_STEM = 0
    """Of the word's shortest piece, so that the clitic of `l'homme` is seen too."""
    LONG_STEM = 1
    WORD = 2
    ENDING = 3
    SOUND = 4
    """The first consonants in Latin letters, which names and loans keep across languages."""
    PUNCTUATION = 5
    """1 if the word has no letter or digit, and otherwise 0."""


STEMS = [Key.SHORT_STEM, Key.LONG_STEM]


@dataclass(frozen=True)
class Stemmer:
    marks: bool
    letters: Sequence[int]
    """Of the short and the long stem."""

    @classmethod
    def suiting(cls, text: Text) -> "Stemmer":
        """A Korean syllable says as much as three Latin letters, so the lengths go by counts."""
        spelt = [pieces(word)[0] for word in text.vocabulary]
        marks = not scattered_by_marks(["".join(word[:4]) for word in spelt], text.tokens.values)
        spelt = spelt if marks else [pieces(without_marks(w))[0] for w in text.vocabulary]
        counts = [len({"".join(w[: n + 1]) for w in spelt}) for n in range(LONGEST_STEM)]
        size = max(len(text.tokens.values), FEWEST_TOKENS) ** 0.5
        # Longer stems that add few types add nothing, so a small text cannot reach its aims.
        aims = np.minimum(np.multiply(STEM_TYPES, size), np.multiply((0.6, 0.9), counts[-1]))
        short, long = (int(np.abs(np.log(counts / aim)).argmin()) + 1 for aim in aims)
        return cls(marks, [short, max(long, short + 1)])

    def keys(self, vocabulary: Sequence[str]) -> Array:
        """A row for each `Key`, and a column for each word."""
        return np.array([*map(self._keys, vocabulary)], np.uint32).reshape(-1, len(Key)).T

    def _keys(self, word: str) -> list[int]:
        plain = word if self.marks else without_marks(word)
        spelt = pieces(plain)
        letters, (short, long) = spelt[0], self.letters
        latin = anyascii("".join(letters)).lower()
        sound = (latin[:1] + latin[1:].translate(_VOWELS))[:SOUND_LETTERS]
        forms = [
            "".join(spelt[-1][:short]),
            "".join(letters[:long]),
            plain,
            "".join(letters[-2:]),
            latin if latin.isdigit() else sound or word,
        ]
        hashes = [crc32(form.encode(), key) for key, form in enumerate(forms)]
        return [*hashes, not any(map(str.isalnum, word))]


_VOWELS = str.maketrans("", "", "aeiouyh'`")


@dataclass(frozen=True)
class Words:
    text: Text
    """Whole words in lower case."""
    stemmer: Stemmer
    keys: Array

    @classmethod
    def of(cls, text: Text, stemmer: Stemmer | None = None) -> "Words":
        text = text.lowered()
        stemmer = stemmer or Stemmer.suiting(text)
        return cls(text, stemmer, stemmer.keys(text.vocabulary))

    def rows(self, verses: Array) -> Ragged:
        return self.text.tokens.take(self.text.ids.searchsorted(verses))

    def save(self, path: StrPath) -> None:
        store.write(
            path,
            "words",
            {"verse": self.text.ids, "words": self.text.tokens},
            vocabulary=self.text.vocabulary,
            stemmer=vars(self.stemmer),
            keys=b64encode(self.keys.astype("<u4").tobytes()).decode(),
        )

    @classmethod
    def load(cls, path: StrPath) -> "Words":
        stored = store.read(path, "words")
        details = stored.details
        text = Text(stored.strings("verse"), stored.ragged("words"), details["vocabulary"])
        keys = np.frombuffer(b64decode(details["keys"]), "<u4").reshape(len(Key), -1)
        return cls(text, Stemmer(**details["stemmer"]), keys)


def look_up(keys: Array, known: Array) -> Array:
    """Each key's place among the sorted `known` ones; one past their end if it is not there."""
    places = known.searchsorted(keys)
    return np.where(np.pad(known, (0, 1))[places] == keys, places, len(known))

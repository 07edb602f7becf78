"""An edition as weave sees it: each word with two stems, whose lengths suit the edition's text."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from anyascii import anyascii

from lexweave.alignment.weave.spelling import packed_letters
from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text
from lexweave.text.stems import pieces, scattered_by_marks, without_marks
from lexweave.text.tokenise import normalise

STEM_TYPES = (3, 15)
"""How many distinct short and long stems to aim for, times the square root of the tokens."""
LONGEST_STEM = 7
FEWEST_TOKENS = 100_000
"""A smaller text is stemmed as if it had so many, since a first letter alone tells too little."""
SOUND_LETTERS = 4
REMEMBERED_WORDS = 2**18

_VOWELS = str.maketrans("", "", "aeiouyh'`")


class Key(IntEnum):
    """The ways to look at a word. Each means the same in a new text: most are hashes."""

    SHORT_STEM = 0
    """Of the word's shortest piece, so that the clitic of `l'homme` is seen too."""
    LONG_STEM = 1
    WORD = 2
    ENDING = 3
    SOUND = 4
    """The first consonants in Latin letters, which names and loans keep across languages."""
    PUNCTUATION = 5
    """1 if the word has no letter or digit, and otherwise 0."""
    LETTERS = 6
    MORE_LETTERS = 7
    """The two halves of `packed_letters`."""


STEMS = [Key.SHORT_STEM, Key.LONG_STEM]


class Sentences(NamedTuple):
    """Some sentences of one edition. One that the edition lacks has no tokens."""

    offsets: Array
    keys: Array
    """A row for each `Key`, and a column for each token."""

    @property
    def lengths(self) -> Array:
        return np.diff(self.offsets)

    @property
    def letters(self) -> Array:
        return self.keys[Key.LETTERS].astype(np.uint64) << 32 | self.keys[Key.MORE_LETTERS]

    def take(self, rows: Array) -> "Sentences":
        places = Ragged(self.keys[0], self.offsets).places(rows, rows + 1)
        return Sentences(places.offsets, self.keys.take(places.values, 1))

    def between(self, start: int, stop: int) -> "Sentences":
        offsets = self.offsets[start : stop + 1]
        return Sentences(offsets - offsets[0], self.keys[:, offsets[0] : offsets[-1]].copy())


class Stemmer(NamedTuple):
    marks: bool
    letters: tuple[int, ...]
    """Of the short and the long stem."""

    @classmethod
    def suiting(cls, text: Text) -> "Stemmer":
        """A Korean syllable says as much as three Latin letters, so the lengths go by counts."""
        text = text.compact().lowered()
        if not text.vocabulary:
            return cls(True, (1, 2))
        spelt = [pieces(word)[0] for word in text.vocabulary]
        marks = not scattered_by_marks(["".join(word[:4]) for word in spelt], text.tokens.values)
        spelt = spelt if marks else [pieces(without_marks(w))[0] for w in text.vocabulary]
        counts = [len({"".join(w[: n + 1]) for w in spelt}) for n in range(LONGEST_STEM)]
        size = max(len(text.tokens.values), FEWEST_TOKENS) ** 0.5
        # Longer stems that add few types add nothing, so a small text cannot reach its aims.
        aims = np.minimum(np.multiply(STEM_TYPES, size), np.multiply((0.6, 0.9), counts[-1]))
        short, long = (int(np.abs(np.log(counts / aim)).argmin()) + 1 for aim in aims)
        return cls(marks, (short, max(long, short + 1)))

    def keys(self, vocabulary: Sequence[str]) -> Array:
        """A row for each `Key`, and a column for each word."""
        packed = b"".join(map(_remembered(self).__getitem__, vocabulary))
        return np.frombuffer(packed, np.uint32).reshape(-1, len(Key)).T.copy()


class _Remembered(dict[str, bytes]):
    """Blocks of a corpus share most of their words."""

    def __init__(self, stemmer: Stemmer) -> None:
        self._stemmer = stemmer

    def __missing__(self, word: str) -> bytes:
        if len(self) >= REMEMBERED_WORDS:
            self.clear()
        self[word] = keys = _keys(word, self._stemmer.marks, *self._stemmer.letters)
        return keys


_remembered = lru_cache(8)(_Remembered)


def _keys(word: str, marks: bool, short: int, long: int) -> bytes:
    word = normalise(word).lower()
    plain = word if marks else without_marks(word)
    spelt = pieces(plain)
    letters = spelt[0]
    latin = "".join(letters)
    latin = latin if latin.isascii() else anyascii(latin).lower()
    sound = (latin[:1] + latin[1:].translate(_VOWELS))[:SOUND_LETTERS]
    forms = [
        "".join(spelt[-1][:short]),
        "".join(letters[:long]),
        plain,
        "".join(letters[-2:]),
        latin if latin.isdigit() else sound or word,
    ]
    hashes = [crc32(form.encode(errors="replace"), key) for key, form in enumerate(forms)]
    punctuation = not any(map(str.isalnum, word))
    packed = 0 if punctuation else packed_letters(latin)
    return array("I", [*hashes, punctuation, *divmod(packed, 2**32)]).tobytes()


@dataclass(frozen=True)
class Words:
    text: Text
    stemmer: Stemmer
    keys: Array
    """A row for each `Key`, and a column for each word of the text's vocabulary."""

    @classmethod
    def of(cls, text: Text, stemmer: Stemmer | None = None) -> "Words":
        stemmer = stemmer or Stemmer.suiting(text)
        return cls(text, stemmer, stemmer.keys(text.vocabulary))

    def sentences(self, ids: Array | None = None) -> Sentences:
        """All of them, or one for each of `ids`. One that is too long counts as missing."""
        tokens = self.text.tokens if ids is None else self.text.within(ids).tokens
        if (overlong := tokens.lengths > MOST_TOKENS).any():
            rows = np.arange(len(tokens))
            tokens = tokens.spans(rows, rows + ~overlong)
        return Sentences(tokens.offsets, self.keys.take(tokens.values, 1))

    def save(self, path: StrPath) -> None:
        text = self.text
        arrays = {"tokens": text.tokens.values, "offsets": text.tokens.offsets, "keys": self.keys}
        details = {"ids": text.ids.tolist(), "vocabulary": text.vocabulary}
        tensors.write(path, "stems", arrays, stemmer=self.stemmer, **details)

    @classmethod
    def load(cls, path: StrPath) -> "Words":
        arrays, details = tensors.read(path, "stems")
        tokens = Ragged(arrays["tokens"], arrays["offsets"])
        text = Text(np.array(details["ids"], str), tokens, details["vocabulary"])
        marks, letters = details["stemmer"]
        return cls(text, Stemmer(marks, tuple(letters)), arrays["keys"])

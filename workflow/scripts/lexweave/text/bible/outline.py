"""What the check needs of a Bible: each verse's length, and its words as rough stems."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex

from lexweave.ragged import Array, Ragged

STEM_LETTERS = 5

_IGNORED, _SPACE, _MARK, _LETTER, _ALONE = range(5)
_KINDS = regex.compile(
    r"([\p{Cf}])|(\s)|(\p{M})|([[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}]])|(.)",
    regex.V1 | regex.DOTALL,
)
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Outline:
    """A row for each verse that has text."""

    verses: Array
    """The canonical ids, in order; empty for text that belongs outside the 66 books."""
    letters: Array
    """Its length in characters, less spaces."""
    merged: Array
    """The edition marks this verse as holding the text of another canonical verse too."""
    stems: Ragged
    types: int
    """How many different stems there are."""

    @classmethod
    def of(cls, verses: Sequence[str], texts: Sequence[str], merged: Sequence[bool]) -> "Outline":
        return cls(np.array(verses, "U8"), *_measured(texts, merged))


def _measured(texts: Sequence[str], merged: Sequence[bool]) -> tuple[Array, Array, Ragged, int]:
    """All characters at once, which takes a small part of a tokeniser's time."""
    composed = [unicodedata.normalize("NFC", text) for text in texts]
    codes = np.frombuffer(" ".join([*composed, " " * STEM_LETTERS]).encode("utf-32-le"), np.uint32)
    ends = np.cumsum([len(text) + 1 for text in composed])
    kind_of, lower = np.zeros(codes.max() + 1, np.int8), np.zeros(codes.max() + 1, np.uint32)
    for code in np.flatnonzero(np.bincount(codes)).tolist():
        kind_of[code], lower[code] = (
            _KINDS.match(chr(code)).lastindex - 1,
            ord(chr(code).lower()[0]),
        )
    kinds = kind_of[codes]
    letters = np.add.reduceat(kinds > _SPACE, np.concatenate([[0], ends[:-1]]), dtype=np.int32)

    places = np.flatnonzero((kinds != _MARK) & (kinds != _IGNORED))
    codes, kinds = codes[places], kinds[places]
    in_word = kinds == _LETTER
    starts = np.flatnonzero((kinds == _ALONE) | (in_word & ~np.roll(in_word, 1)))
    hashes, going = lower[codes[starts]].astype(np.uint64), in_word[starts]
    for step in range(1, STEM_LETTERS):
        going &= in_word[starts + step]
        hashes = hashes * _HASH_FACTOR + lower[codes[starts + step]] * going
    types, stems = np.unique(hashes, return_inverse=True)
    offsets = np.concatenate([[0], places[starts].searchsorted(ends)])
    return (
        letters.astype(float),
        np.array(merged),
        Ragged(stems.astype(np.int32), offsets),
        len(types),
    )

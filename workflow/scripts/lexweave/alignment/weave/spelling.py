"""How alike two words are spelt, in any scripts: the longest common subsequence of their starts.

A word's first letters, in the Latin alphabet, are packed into the lanes of one 64-bit number.
"""

import re
from string import ascii_lowercase, digits

import numpy as np

from lexweave.alignment.weave.hmm import F, U
from lexweave.compiling import subroutine

LANES, BITS = 10, 6
_LANE = U(2**BITS - 1)
_ONES = U(sum(1 << BITS * lane for lane in range(LANES)))
_TOPS = _ONES << U(BITS - 1)
_LENGTH = U(BITS * LANES)
"""The bits above the lanes hold the number of letters."""
_LIKE_SOUNDS = str.maketrans("cqzwyj", "kksvii")
_OCTAL = {ord(letter): f"{int(letter, 36) + 1:02o}" for letter in digits + ascii_lowercase}
"""A lane is two octal digits."""
_SILENT = re.compile(r"[^a-gi-z0-9]|([a-z])(?=\1)")


def packed_letters(latin: str) -> int:
    """Letters that languages often exchange count as one, and so does a doubled letter."""
    letters = _SILENT.sub("", latin.replace("ph", "f").translate(_LIKE_SOUNDS))[:LANES]
    return int(letters[::-1].translate(_OCTAL) or "0", 8) + (len(letters) << BITS * LANES)


@subroutine
def letters_of(word: np.uint64) -> np.float32:
    return F(np.int32(word >> _LENGTH))


@subroutine
def likeness(first: np.uint64, second: np.uint64) -> np.float32:
    """From 0 to nearly 1, and lower for short words. The algorithm is Hyyrö's (2004)."""
    unmatched = _ONES
    for lane in range(LANES):
        letter = second >> U(BITS * lane) & _LANE
        differing = first ^ (letter if letter else _LANE) * _ONES
        same = (~((differing | _TOPS) - _ONES | differing) & _TOPS) >> U(BITS - 1)
        unmatched = (unmatched * _LANE + (unmatched & same) | unmatched & ~same) & _ONES
    common = LANES - np.int32(unmatched * _ONES >> U(BITS * (LANES - 1)) & _LANE)
    return F(2) * F(common) / (letters_of(first) + letters_of(second) + F(2))

"""Which tokens follow the one before with no space, so that a sentence reads as it was typed."""

from collections.abc import Sequence

import numpy as np
import regex

from lexweave.ragged import Array
from lexweave.report.words.keys import UNSPACED
from lexweave.text.numbered import Text
from lexweave.text.tokenise import normalise

_CLOSING = regex.compile(r"[\p{Pe}\p{Pf}\p{Terminal_Punctuation}\-־]")
_OPENING = regex.compile(r"[\p{Ps}\p{Pi}¿¡\-־]")
_UNSPACED = regex.compile(rf"{UNSPACED}|[\u3001-\u303f\uff01-\uff20]")


def glued(text: Text, typed: Sequence[str] = ()) -> Array:
    """For each token. Where the sentences are not at hand, it is guessed from the punctuation."""
    initials = np.array(text.vocabulary, "U1")
    distinct, places = np.unique(initials, return_inverse=True)
    closing, opening, unspaced = (
        np.array([bool(pattern.match(c)) for c in distinct.tolist()], bool)[places][
            text.tokens.values
        ]
        for pattern in (_CLOSING, _OPENING, _UNSPACED)
    )
    found = closing | np.roll(opening, 1) | unspaced & np.roll(unspaced, 1)
    if len(typed) and len(found):
        _read_from(typed, text, found)
    return found


def _read_from(typed: Sequence[str], text: Text, found: Array) -> None:
    """A sentence's tokens are its characters, less the spaces. Any other keeps the guess."""
    sizes = np.fromiter(map(len, text.vocabulary), np.int64, len(text.vocabulary))
    sizes = sizes[text.tokens.values]
    lines = [" ".join(normalise(line).replace("\u200b", " ").split()) for line in typed]
    letters = np.array([len(line) - line.count(" ") for line in lines])
    rows = text.tokens.row_of_value
    fits = np.bincount(rows, sizes, len(lines)) == letters
    whole = " ".join(["", *(line for line, fit in zip(lines, fits, strict=True) if fit)])
    spaces = np.frombuffer(whole.encode("utf-32-le", "replace"), "<u4") == ord(" ")
    sizes = sizes[fits[rows]]
    found[fits[rows]] = ~spaces[:-1][~spaces[1:]][np.cumsum(sizes) - sizes]

"""Text that SentencePiece or BPE has cut into pieces, with spaces between them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexweave.ragged import Array
from lexweave.text.tokenise import token_spans, tokenise

WORD_START, CONTINUED = "▁", "@@"
TOKENISERS = {"sentencepiece": "words", "bpe": "spaces"}
"""By scheme. SentencePiece is run on raw text, and BPE on tokens."""
_JOINT = re.compile(r"@@ (?<=[^ @]@@ )")


def scheme_of(lines: Sequence[str]) -> str:
    """SentencePiece marks the start of every line. BPE marks only the lines with a rare word."""
    lines = [*filter(None, lines)]
    if sum(line.lstrip().startswith(WORD_START) for line in lines) > len(lines) / 2:
        return "sentencepiece"
    return "bpe" if sum(map(bool, map(_JOINT.search, lines))) > len(lines) / 100 else ""


def _spellings(line: str, scheme: str) -> list[str]:
    pieces = tokenise(line, "spaces")
    if scheme == "sentencepiece":
        return [piece.replace(WORD_START, " ") for piece in pieces]
    return [piece[:-2] if piece[1:].endswith(CONTINUED) else f"{piece} " for piece in pieces]


def whole_words(line: str, scheme: str) -> str:
    return "".join(_spellings(line, scheme))


class Pieces(NamedTuple):
    """For each token of some sentences, the positions of the pieces that it shares letters with."""

    starts: Array
    stops: Array

    @classmethod
    def of(cls, lines: Sequence[str], scheme: str, tokeniser: str) -> "Pieces":
        """With no scheme, each token is its own piece."""
        found = [np.empty((2, 0), np.int64)]
        for line in lines:
            if not scheme:
                found.append(np.add.outer([0, 1], np.arange(len(tokenise(line, tokeniser)))))
                continue
            spellings = _spellings(line, scheme)
            spans = np.array(token_spans("".join(spellings), tokeniser), int).reshape(-1, 2)
            # A piece that is only the mark of a word's start belongs to that word.
            ends = np.cumsum([*map(len, spellings)]) + [piece == " " for piece in spellings]
            starts = np.cumsum([0, *map(len, spellings)])[:-1]
            first, stop = ends.searchsorted(spans[:, 0], "right"), starts.searchsorted(spans[:, 1])
            found.append(np.array([first, stop]))
        return cls(*np.hstack(found))

"""Finding a test set's sentences in the corpus, by their text alone."""

import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import regex

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.text.numbered import Text

GRAM_BYTES = 14
"""In UTF-8 that is about three words of any script."""
SHARED = 0.5
COPIED = 0.1
"""Two treebanks are not independent if this share of the smaller is also in the other."""

_NO_LETTER = regex.compile(r"[^\p{L}\p{N}]")


class Overlap(NamedTuple):
    leaking: Array
    """For each verse, whether it shares much of its text, or of a test sentence's."""
    in_corpus: Array
    """For each test sentence, whether much of it is in those verses."""


def _letters(text: Text) -> list[bytes]:
    """Case, marks, punctuation and the cuts between words make no difference."""
    bare = [_NO_LETTER.sub("", unicodedata.normalize("NFD", f.casefold())) for f in text.vocabulary]
    return ["".join([bare[word] for word in words.tolist()]).encode() for words in text.tokens]


def _grams(text: Text) -> list[set[bytes]]:
    return [
        {line[start : start + GRAM_BYTES] for start in range(max(len(line) - GRAM_BYTES, 0) + 1)}
        for line in _letters(text)
    ]


def find_overlap(corpus: Text, test: Text) -> Overlap:
    sentences, holders = _grams(test), defaultdict(list)
    for number, grams in enumerate(sentences):
        for gram in grams:
            holders[gram].append(number)
    leaking, leaked = np.zeros(len(corpus.ids), bool), set()
    for verse, grams in enumerate(_grams(corpus)):
        common = grams & holders.keys()
        counts = Counter(number for gram in common for number in holders[gram])
        # A verse may be cut into several test sentences, and a sentence may span verses.
        if len(common) >= SHARED * len(grams) or any(
            count >= SHARED * len(sentences[number]) for number, count in counts.items()
        ):
            leaking[verse] = True
            leaked |= common
    found = [len(grams & leaked) >= SHARED * len(grams) for grams in sentences]
    return Overlap(leaking, np.array(found, bool))


def check_held_out(test: Text, learner: str, treebank: Text) -> None:
    """Refuse training data if the target's test set is in it, under whatever name."""
    tested, trained = set(_letters(test)), set(_letters(treebank))
    shared, *sizes = (sum(map(len, sentences)) for sentences in (tested & trained, tested, trained))
    if shared > COPIED * min(sizes):
        raise UserError(
            f"{len(tested & trained)} sentences of the target's test treebank are also in the "
            f"training data of {learner}; a test must have sentences of its own"
        )

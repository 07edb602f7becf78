"""The signs that two sentences do not translate each other, measured a block at a time.

A token's *support* is the confidence of its best link. It is set against the support that the same
word has elsewhere in the block, so that an article with no partner counts for little.
"""

from collections.abc import Sequence
from enum import IntFlag, auto
from typing import NamedTuple

import numpy as np

from lexweave.compiling import kernel
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.report.review.changes import changed_names, changed_numbers
from lexweave.text.lines import key_of
from lexweave.text.numbered import Text

PRIOR_TOKENS = 2
ENOUGH = 0.6
"""A token with less than this share of its word's usual support counts as untranslated."""
SHORTEST_COPY, SHORTEST_RUN = 4, 5


class Flag(IntFlag):
    NO_FIRST = auto()
    NO_SECOND = auto()
    GAP = auto()
    """One of a run of sentences that an edition lacks."""
    MOVED = auto()
    """Unlike its neighbours, a verse that was matched with one of another number."""
    COPY = auto()
    NUMBER = auto()
    NAME = auto()


SIGNS = np.dtype(
    [(name, "f2") for name in ("usual", "worse", "better", "stretch", "length")] + [("flags", "u1")]
)
"""The block's mean support; that of the worse and of the better side, as a share of what its words
usually have; the share of a sentence that is untranslated at its start or its end; and the log of
the second's length in letters over the first's."""


class _Side(NamedTuple):
    support: Array
    stretch: Array
    letters: Array
    usual: Array


def signs_of(texts: Sequence[Text], links: Links, labels: Sequence[Sequence[str]] = ()) -> Array:
    """`SIGNS` for each row of two texts with the same ids. `labels` are each edition's own ids."""
    ends = links.tokens(texts)
    given = links.confidence
    confidence = np.ones(len(ends[0])) if given is None else given.values.astype(float)
    initials = [np.array(text.vocabulary, "U1") for text in texts]
    one_sided = (texts[0].tokens.lengths == 0) | (texts[1].tokens.lengths == 0)
    first, second = (_side(texts[n], ends[n], confidence, ~one_sided) for n in (0, 1))
    signs = np.zeros(len(first.support), SIGNS)
    signs["usual"] = (first.usual + second.usual) / 2
    signs["worse"] = np.minimum(first.support, second.support)
    signs["better"] = np.maximum(first.support, second.support)
    signs["stretch"] = np.maximum(first.stretch, second.stretch)
    signs["length"] = np.log((second.letters + 1) / (first.letters + 1))
    moved = _renumbered(*labels) if labels else np.zeros_like(one_sided)
    flags = {
        Flag.NO_FIRST: first.letters == 0,
        Flag.NO_SECOND: second.letters == 0,
        Flag.GAP: _in_run(one_sided) | (first.letters + second.letters == 0),
        Flag.MOVED: moved & ~_in_run(moved | one_sided),
        Flag.COPY: _copies(texts, first.letters == second.letters),
        Flag.NUMBER: changed_numbers(texts, initials),
        Flag.NAME: changed_names(texts, initials, ends, confidence),
    }
    signs["flags"] = sum(found * np.uint8(flag) for flag, found in flags.items())
    return signs


def _side(text: Text, ends: Array, confidence: Array, counted: Array) -> _Side:
    sizes = np.fromiter(map(len, text.vocabulary), np.int64, len(text.vocabulary))
    measures = np.zeros((len(_Side._fields), len(text.ids)))
    tokens = text.tokens.values.astype(np.int32, copy=False), text.tokens.offsets.astype(np.int64)
    support = np.zeros(len(text.tokens.values))
    np.maximum.at(support, ends, confidence)
    _measure(*tokens, sizes, support, counted, np.zeros((2, len(sizes))), measures)
    return _Side(*measures)


@kernel
def _measure(
    words: Array,
    offsets: Array,
    sizes: Array,
    support: Array,
    counted: Array,
    tallies: Array,
    measures: Array,
) -> None:
    """`measures` has a row for each field of `_Side`, and `tallies` is room for two by word."""
    sums, counts = tallies[0], tallies[1]
    total = tokens = 1.0
    for row in range(len(counted)):
        for token in range(offsets[row], offsets[row + 1]):
            sums[words[token]] += support[token]
            counts[words[token]] += counted[row]
            measures[2, row] += sizes[words[token]]
            total, tokens = total + support[token], tokens + counted[row]
    mean = total / tokens
    for row in range(len(counted)):
        found = expected = PRIOR_TOKENS * mean * mean
        lacking = opening = closing = 0.0
        for token in range(offsets[row], offsets[row + 1]):
            word, own = words[token], support[token]
            usual = (sums[word] - own + PRIOR_TOKENS * mean) / (counts[word] - 1 + PRIOR_TOKENS)
            found, expected = found + usual * own, expected + usual * usual
            lack = usual * (ENOUGH * usual - own)
            lacking += lack
            opening, closing = max(opening, lacking), max(closing + lack, 0.0)
        measures[0, row], measures[3, row] = found / expected, mean
        measures[1, row] = max(opening, closing) / expected


def _in_run(marked: Array) -> Array:
    runs = np.cumsum(~marked)
    return marked & (np.bincount(runs, marked)[runs] >= SHORTEST_RUN)


def _renumbered(first: Sequence[str], second: Sequence[str]) -> Array:
    """Several verses that face one have a `+` between their ids."""
    return np.array(
        [
            bool(one != other and one and other)
            and key_of(one) not in map(key_of, [other, *other.split("+")])
            for one, other in zip(first, second, strict=True)
        ],
        bool,
    )


def _copies(texts: Sequence[Text], as_long: Array) -> Array:
    lengths = [text.tokens.lengths for text in texts]
    copies = as_long & (lengths[0] == lengths[1]) & (lengths[0] >= SHORTEST_COPY)
    first, second = (text.take(np.flatnonzero(copies)).sentences() for text in texts)
    copies[copies] = [one == other for one, other in zip(first, second, strict=True)]
    return copies

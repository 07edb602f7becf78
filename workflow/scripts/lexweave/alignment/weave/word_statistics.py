"""How each word of an edition behaves, which tells where it belongs when it has no partner."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.words import Key, Words, look_up
from lexweave.ragged import Array

PRIOR_TOKENS = 2


class Statistic(IntEnum):
    CLOSES = 0
    """How often it stands before punctuation or the verse's end, as a multiple of the average.
    An article or a preposition hardly ever does."""
    OPENS = 1
    """The same for a clause's start, where a postposition does not stand."""
    TRANSLATED = 2
    """How often it has a partner in the other editions, as a multiple of the average."""
    FREQUENCY = 3
    """Its share of the tokens."""


@dataclass(frozen=True)
class WordStatistics:
    words: Array
    values: Array
    """A row for each `Statistic`; a column for each word, and a last for unknown ones."""

    @classmethod
    def of(cls, words: Words, legs: Iterable[Posteriors]) -> "WordStatistics":
        """All `legs` start from this edition."""
        tokens = words.text.tokens
        known, numbers = np.unique(words.keys[Key.WORD], return_inverse=True)

        def by_word(values: Array, weights: Array | None = None) -> Array:
            return np.bincount(numbers, np.bincount(values, weights, len(numbers)), len(known) + 1)

        def rate(hits: Array, chances: Array) -> Array:
            average = (hits.sum() + 1) / (chances.sum() + 1)
            return (hits / average + PRIOR_TOKENS) / (chances + PRIOR_TOKENS)

        counts = by_word(tokens.values)
        closes, opens = (np.roll(words.keys[Key.PUNCTUATION][tokens.values], n) for n in (-1, 1))
        closes[tokens.offsets[1:] - 1] = opens[tokens.offsets[:-1]] = 1
        edges = [rate(by_word(tokens.values, edge), counts) for edge in (closes, opens)]
        linked, seen = np.zeros((2, len(counts)))
        for leg in legs:
            own = words.rows(leg.links.verses)
            linked += by_word(own.values, leg.shares(own))
            seen += by_word(own.values)
        frequency = np.maximum(counts, 1) / counts.sum()
        return cls(known, np.array([*edges, rate(linked, seen), frequency], np.float32))

    def of_tokens(self, words: Words, tokens: Array) -> Array:
        return self.values.take(look_up(words.keys[Key.WORD], self.words)[tokens], 1)

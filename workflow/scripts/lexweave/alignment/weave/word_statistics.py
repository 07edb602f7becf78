"""How each word of an edition behaves, which tells where it belongs when it has no partner."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from lexweave.alignment.weave.hashing import Index, Sums
from lexweave.alignment.weave.sentence import ONE
from lexweave.alignment.weave.words import Key, Sentences
from lexweave.ragged import Array

PRIOR_TOKENS = 2


class Statistic(IntEnum):
    CLOSES = 0
    """How often it stands before punctuation or the sentence's end, as a multiple of the average.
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
    def of(cls, text: Sentences, stems: Iterable[Sums]) -> "WordStatistics":
        """`stems` are this edition's counts in each of its pair models."""
        words = np.unique(text.keys[Key.WORD])
        numbers = Index(words).places(text.keys[Key.WORD])

        def by_word(weights: Array | None = None) -> Array:
            return np.bincount(numbers, weights, len(words) + 1)

        counts, filled = by_word(), text.lengths > 0
        closes, opens = (np.roll(text.keys[Key.PUNCTUATION], step) for step in (-1, 1))
        closes[text.offsets[1:][filled] - 1] = opens[text.offsets[:-1][filled]] = 1
        edges = [_rate(by_word(edge), counts) for edge in (closes, opens)]
        long_stems = np.zeros(len(words), np.uint32)
        long_stems[numbers] = text.keys[Key.LONG_STEM]
        linked, seen = np.zeros((2, len(counts)))
        for keys, values in stems:
            tokens, links = np.pad(values, ((0, 1), (0, 0)))[Index(keys).places(long_stems)].T
            seen[:-1] += (shown := np.minimum(tokens, counts[:-1]))
            linked[:-1] += np.minimum(links / ONE / np.maximum(tokens, 1), 1) * shown
        frequency = np.maximum(counts, 1) / max(counts.sum(), 1)
        return cls(words, np.array([*edges, _rate(linked, seen), frequency], np.float32))

    @cached_property
    def _index(self) -> Index:
        return Index(self.words)

    def of_tokens(self, text: Sentences) -> Array:
        return self.values.take(self._index.places(text.keys[Key.WORD]), 1)


def _rate(hits: Array, chances: Array) -> Array:
    average = (hits.sum() + 1) / (chances.sum() + 1)
    return (hits / average + PRIOR_TOKENS) / (chances + PRIOR_TOKENS)

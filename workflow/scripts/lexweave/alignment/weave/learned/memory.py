"""What the gold has said about particular words: which it links, and which it would not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexweave.alignment.weave.learned.examples import PHRASAL, Answer, Example
from lexweave.alignment.weave.words import STEMS, Key
from lexweave.ragged import Array

PAIRED, EMBEDDED = [*STEMS, Key.WORD], [*STEMS, Key.WORD, Key.ENDING]
MEMORY_FEATURES = 3 * len(PAIRED)
PROPOSED = 0.15
"""A cell with this phrasal score counts as turned down if the gold does not have it."""
_SENTENCE_SALT = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Memory:
    pairs: Array
    counts: Array
    """For each of `pairs`, and last for any other: how often it was linked, and turned down."""
    first: Array
    second: Array
    """The keys that have an embedding, in each edition."""

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Memory":
        """With no examples, a memory that serves any pair of editions."""
        judged = [_judged(example) for example in examples]
        keys = np.hstack([np.empty((len(PAIRED), 0), np.uint64), *(part for _, part, _ in judged)])
        linked = np.concatenate([np.empty(0, bool), *(part for _, _, part in judged)])
        vocabularies = []
        for side in (0, 1):
            seen = [example.grid.keys(EMBEDDED)[side].ravel() for example in examples]
            known, counts = np.unique(
                np.hstack([np.empty(0, np.uint32), *seen]), return_counts=True
            )
            vocabularies.append(known[counts > 1])
        return cls(*_tally(keys, linked), *vocabularies)

    def features(self, example: Example) -> Array:
        """A sentence's own answers are taken out, or the network would trust them blindly."""
        cells = np.arange(len(example.grid))
        keys = _pair_keys(example, cells)
        counts = self.counts[look_up(keys, self.pairs)]
        judged, _, linked = _judged(example)
        if len(judged) and len(self.pairs):
            keys += example.grid.places(cells)[0].astype(np.uint64) * _SENTENCE_SALT
            part, counts_here = _tally(keys[:, judged], linked)
            counts -= counts_here[look_up(keys, part)]
        yes, no = counts[..., 0], counts[..., 1]
        features = [*yes / (yes + no + 1), *no / (yes + no + 1), *np.log1p(yes) / 3]
        return np.stack(features, 1, dtype=np.float16)

    def embeddings(self, example: Example) -> list[Array]:
        """For each edition, a row of embedding numbers for each token."""
        keys = example.grid.keys(EMBEDDED)
        return [look_up(keys[0].T, self.first), look_up(keys[1].T, self.second)]


def look_up(keys: Array, known: Array) -> Array:
    """Each key's place among the sorted `known` ones; one past their end if it is not there."""
    places = known.searchsorted(keys)
    return np.where(np.pad(known, (0, 1))[places] == keys, places, len(known))


def _pair_keys(example: Example, cells: Array) -> Array:
    (first, second), (rows, columns) = example.grid.keys(PAIRED), example.grid.ends(cells)
    return first[:, rows].astype(np.uint64) << np.uint64(32) | second[:, columns]


def _judged(example: Example) -> tuple[Array, Array, Array]:
    """The cells that are linked or turned down, their keys, and which of the two they are."""
    linked = example.answers == Answer.SURE
    turned_down = (example.answers == Answer.NO) & (example.cells[:, PHRASAL] > PROPOSED)
    cells = np.flatnonzero(linked | turned_down)
    return cells, _pair_keys(example, cells), linked[cells]


def _tally(keys: Array, linked: Array) -> tuple[Array, Array]:
    pairs, places = np.unique(keys.ravel(), return_inverse=True)
    counts = np.bincount(2 * places + np.tile(~linked, len(keys)), minlength=2 * len(pairs) + 2)
    return pairs, counts.reshape(-1, 2).astype(np.float32)

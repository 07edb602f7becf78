"""Evidence as the network's inputs, with the gold's answer for each cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lexweave.alignment.weave import styles
from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.similarities import MUTUAL
from lexweave.alignment.weave.word_statistics import Statistic
from lexweave.alignment.weave.words import Key
from lexweave.links.gold import GoldSentence
from lexweave.ragged import Array

CELL_FEATURES, TOKEN_FEATURES = 15, 5
PHRASAL, CONFIDENCE, PRIOR = 1, 12, 13
"""Of the features: that style's score, the untaught confidence, and the log odds to correct."""
UNLIKELY = 0.002
"""The untaught chance of a cell that is no candidate."""


class Answer(IntEnum):
    UNKNOWN = -1
    NO = 0
    POSSIBLE = 1
    SURE = 2


@dataclass(frozen=True)
class Example:
    grid: Grid
    cells: Array
    """A row of features for each cell."""
    tokens: list[Array]
    """For each edition, a row of features for each token."""
    answers: Array

    @classmethod
    def of(cls, evidence: Evidence, decoder: Decoder | None) -> "Example":
        """With no answers yet. With no `decoder`, the tight style is what the network corrects."""
        grid = evidence.grid
        tokens = [*map(_token_features, evidence.statistics, grid.keys(Key.PUNCTUATION))]
        unknown = np.full(len(grid), Answer.UNKNOWN, np.int8)
        return cls(grid, _cell_features(evidence, decoder), tokens, unknown)

    def answer(self, row: int, gold: GoldSentence, bounds: Sequence[int]) -> None:
        """Within the `bounds` of rows and of columns, no other cell is a link."""
        matrix, (top, bottom, left, right) = self.grid.matrix(self.answers, row), bounds
        matrix[top:bottom, left:right] = Answer.NO
        for link in gold.possible:
            matrix[link] = Answer.SURE if link in gold.sure else Answer.POSSIBLE


def _cell_features(evidence: Evidence, decoder: Decoder | None) -> Array:
    grid = evidence.grid
    (core, tight), phrasal = (styles.scores(evidence, s) for s in (styles.TIGHT, styles.PHRASAL))
    ends = grid.ends(np.arange(len(grid)))
    sounds = [keys[tokens] for keys, tokens in zip(grid.keys(Key.SOUND), ends, strict=True)]
    places = []
    for text, tokens in zip(grid.sides, ends, strict=True):
        row = np.repeat(np.arange(grid.sentences), text.lengths)
        middle = np.arange(len(row)) - text.offsets[row] + 0.5
        places.append((middle / text.lengths[row])[tokens])
    confidence, prior = np.zeros(len(grid), np.float32), 1.5 * np.log(tight + 0.01) + 1.5
    if decoder:
        cells, found = decoder.scores(evidence)
        confidence[cells] = found
        chance = confidence.clip(UNLIKELY, 1 - UNLIKELY)
        prior = np.log(chance / (1 - chance))
    similarities = evidence.similarities
    features = [
        *(tight, phrasal[1], core, np.log(core + 0.003) / 3 + 1),
        *np.sqrt(evidence.votes),
        *np.sqrt(evidence.direct),
        sounds[0] == sounds[1],
        2 * np.abs(places[0] - places[1]),
        confidence,
        prior / 4,
        np.zeros(len(grid)) if similarities is None else np.sqrt(similarities[MUTUAL]),
    ]
    return np.stack(features, 1, dtype=np.float16)


def _token_features(statistics: Array, punctuation: Array) -> Array:
    edges = np.log(statistics[[Statistic.CLOSES, Statistic.OPENS]] + 0.02) / 2
    translated, frequency = (
        statistics[Statistic.TRANSLATED],
        np.log(statistics[Statistic.FREQUENCY]),
    )
    return np.stack([*edges, 2 * translated - 2, frequency / 3 + 2.5, punctuation], 1, dtype="f")

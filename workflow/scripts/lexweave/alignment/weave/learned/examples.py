"""Evidence as the network's inputs, with the gold's answer for each cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.styles import STYLES, scores
from lexweave.alignment.weave.word_statistics import Statistic
from lexweave.alignment.weave.words import Key
from lexweave.errors import UserError
from lexweave.ragged import Array

Cells = set[tuple[int, int]]
Gold = tuple[str, list[int], Cells, Cells]
"""A verse, the bounds of the tokens that were annotated, the sure links and the possible ones."""

CELL_FEATURES, TOKEN_FEATURES = 12, 5
TIGHT, PHRASAL = 0, 1
"""The features that are those styles' scores."""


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
    def of(cls, evidence: Evidence, gold: Iterable[Gold] = ()) -> "Example":
        grid = evidence.grid
        marks = grid.keys(Key.PUNCTUATION)
        tokens = [*map(_token_features, evidence.habits, marks)]
        return cls(grid, _cell_features(evidence), tokens, _answers(grid, gold))


def examples_from(pair: Pair, gold: Sequence[Gold]) -> Iterator[Example]:
    if not gold:
        raise UserError(
            "no verse is left to learn {} and {} from: those of `train` are all in `gold`, "
            "on which the pair is scored".format(*pair.legs.direct.editions)
        )
    for evidence in pair.evidence(np.array([line[0] for line in gold])):
        own = set(evidence.grid.verses.tolist())
        yield Example.of(evidence, (line for line in gold if line[0] in own))


def _cell_features(evidence: Evidence) -> Array:
    grid = evidence.grid
    (core, tight), phrasal = (scores(evidence, STYLES[name]) for name in ("tight", "phrasal"))
    ends = grid.ends(np.arange(len(grid)))
    sounds = [own[tokens] for own, tokens in zip(grid.keys(Key.SOUND), ends, strict=True)]
    places = []
    for text, tokens in zip(grid.tokens, ends, strict=True):
        verse = text.row_of_value
        middle = np.arange(len(verse)) - text.offsets[verse] + 0.5
        places.append((middle / text.lengths[verse])[tokens])
    features = [
        *(tight, phrasal[1], core, np.log(core + 0.003) / 3 + 1),
        *np.sqrt(evidence.votes),
        *np.sqrt(evidence.direct),
        sounds[0] == sounds[1],
        2 * np.abs(places[0] - places[1]),
    ]
    return np.stack(features, 1, dtype=np.float16)


def _token_features(habits: Array, punctuation: Array) -> Array:
    edges = np.log(habits[[Statistic.CLOSES, Statistic.OPENS]] + 0.02) / 2
    translated, frequency = habits[Statistic.TRANSLATED], np.log(habits[Statistic.FREQUENCY])
    return np.stack([*edges, 2 * translated - 2, frequency / 3 + 2.5, punctuation], 1, dtype="f")


def _answers(grid: Grid, gold: Iterable[Gold]) -> Array:
    answers = np.full(len(grid), Answer.UNKNOWN, np.int8)
    for verse, (top, bottom, left, right), sure, possible in gold:
        matrix = grid.matrix(answers, int(grid.verses.searchsorted(verse)))
        matrix[top:bottom, left:right] = Answer.NO
        for link in possible:
            matrix[link] = Answer.SURE if link in sure else Answer.POSSIBLE
    return answers

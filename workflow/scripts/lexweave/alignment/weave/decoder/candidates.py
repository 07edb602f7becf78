"""The cells that may be links, each with its features and its neighbours among them."""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave import styles
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.grid import Bounds
from lexweave.alignment.weave.hmm import F, U
from lexweave.alignment.weave.pair_table import PairTable, links_of_pair
from lexweave.alignment.weave.sentence import ONE, Side
from lexweave.alignment.weave.similarities import MUTUAL, SHARED, SIDED
from lexweave.alignment.weave.spelling import likeness
from lexweave.alignment.weave.word_statistics import Statistic
from lexweave.alignment.weave.words import Key
from lexweave.compiling import kernel, subroutine
from lexweave.ragged import Array

LIKELY = 0.03
"""A cell is a candidate if its score in the phrasal style passes this."""
TIGHT, PHRASAL, CORE = 0, 1, 2
"""The first features are the styles' scores."""
UNBRIDGED = 9
"""This feature is 1 with no bridge, and falls with each."""
CELL, TOKEN = 16, 13
"""So many features are the cell's, and then so many each of its tokens'."""
FEATURES = CELL + 2 * TOKEN
STEPS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (0, -1), (1, 0), (0, 1))
"""To a cell's neighbours."""
_SWAPPED_STEPS = [STEPS.index((across, down)) for down, across in STEPS]


class Graph(NamedTuple):
    neighbours: Array
    """For each candidate and step, another one; or the number of candidates, if there is none."""
    tokens: Array
    """For each candidate, its two tokens. Those of both editions are numbered in one sequence."""


class Candidates(NamedTuple):
    cells: Array
    features: Array
    graph: Graph

    @classmethod
    def of(cls, evidence: Evidence) -> "Candidates":
        grid, model, similarities = evidence.grid, evidence.model, evidence.similarities
        tight, phrasal = (styles.scores(evidence, s) for s in (styles.TIGHT, styles.PHRASAL))
        likely = phrasal[1]
        if similarities is not None:
            likely = np.maximum(likely, _encoder_scores(evidence, similarities))
        cells = np.flatnonzero(likely > LIKELY)
        seen, sides = model.has_seen(grid), [model.side(n, s) for n, s in enumerate(grid.sides)]
        first, second = (
            _Tokens(side, _token_features(evidence, n, side, seen)) for n, side in enumerate(sides)
        )
        features = np.empty((len(cells), FEATURES), F)
        graph = Graph(*(np.empty((len(cells), n), np.uint32) for n in (len(STEPS), 2)))
        places = np.full((grid.longest + 2) ** 2, len(cells), np.uint32)
        planes = tight, phrasal, evidence.votes, evidence.direct
        _describe(
            *(grid.bounds, cells, cells.searchsorted(grid.bounds.cells), planes, evidence.voters),
            *(first, second, model.table, seen, places, features, graph),
        )
        if similarities is not None:
            features = np.hstack(
                [features, similarities[:, cells].T, likely[cells, None].clip(0, 1)]
            )
        return cls(cells, features, graph)

    def swapped(self) -> "Candidates":
        """As they would be if the two editions changed places."""
        order = np.arange(self.features.shape[1])
        for start, width in ((CELL, TOKEN), (FEATURES + SHARED, SIDED)):
            order[start : start + 2 * width] = np.roll(order[start : start + 2 * width], width)
        graph = Graph(
            self.graph.neighbours.take(_SWAPPED_STEPS, 1), self.graph.tokens[:, ::-1].copy()
        )
        return Candidates(self.cells, self.features.take(order, 1), graph)


def _encoder_scores(evidence: Evidence, similarities: Array) -> Array:
    """The phrasal style's, with the encoder's choices for votes."""
    choices = similarities[[MUTUAL, SHARED + 3, SHARED + SIDED + 3]] ** np.array([[1], [2], [2]], F)
    choices[0] += np.sqrt(choices[1] * choices[2])
    return styles.scores(evidence._replace(votes=choices), styles.PHRASAL)[1]


class _Tokens(NamedTuple):
    side: Side
    features: Array


def _token_features(evidence: Evidence, number: int, side: Side, seen: Array) -> Array:
    text, statistics = evidence.grid.sides[number], evidence.statistics[number]
    elsewhere = np.maximum(side.frequency[side.stems[1]] - np.repeat(seen, text.lengths), 0)
    features = [
        *F(0.5) * np.log(statistics[[Statistic.CLOSES, Statistic.OPENS]] + F(0.02)),
        2 * statistics[Statistic.TRANSLATED] - 2,
        np.log(np.maximum(statistics[Statistic.FREQUENCY], F(1e-4))) / 2 + 3,
        2 / np.sqrt(elsewhere.astype(F) + 1),
        side.punctuation,
        (text.keys[Key.LETTERS] >> 28).astype(F) / 4 - 1,
    ]
    return np.array(features, F)


@subroutine
def _describe_token(tokens: _Tokens, token: np.uintp, out: Array, start: int) -> None:
    for feature in range(TOKEN - 6):
        out[start + 6 + feature] = tokens.features[feature, token]


@kernel
def _describe(
    bounds: Bounds,
    cells: Array,
    offsets: Array,
    planes: tuple[Array, ...],
    voters: Array,
    first: _Tokens,
    second: _Tokens,
    table: PairTable,
    seen: Array,
    places: Array,
    features: Array,
    graph: Graph,
) -> None:
    tight, phrasal, votes, direct = planes
    for row in range(len(voters)):
        top, left, start = bounds.first[row], bounds.second[row], bounds.cells[row]
        rows, columns = bounds.first[row + 1] - top, bounds.second[row + 1] - left
        for number in range(offsets[row], offsets[row + 1]):
            i, j = divmod(np.uint32(cells[number] - start), np.uint32(columns))
            places[(i + 1) * (columns + 2) + j + 1] = number
            cell, one, other, out = U(cells[number]), U(top + i), U(left + j), features[number]
            graph.tokens[number, 0], graph.tokens[number, 1] = one, bounds.first[-1] + left + j
            out[TIGHT], out[PHRASAL] = min(tight[1, cell], F(1)), min(phrasal[1, cell], F(1))
            out[CORE], out[3] = tight[0, cell], np.sqrt(tight[1, cell])
            out[4], out[5] = np.sqrt(votes[0, cell]), np.sqrt(direct[0, cell])
            out[6] = first.side.sound[one] == second.side.sound[other]
            alike = likeness(first.side.letters[one], second.side.letters[other])
            out[7] = F(4) * max(alike - F(0.3), F(0))
            out[8] = F(3) * abs((F(i) + F(0.5)) / F(rows) - (F(j) + F(0.5)) / F(columns))
            out[UNBRIDGED], out[10] = F(2) / voters[row], F(4) / np.sqrt(F(rows + columns))
            out[11] = F(abs(rows - columns)) / F(rows + columns) * F(4)
            out[14], out[15] = 1, np.sqrt(phrasal[0, cell])
            for stem in range(2):
                a, b = first.side.stems[stem, one], second.side.stems[stem, other]
                total, typical = links_of_pair(table, a, b)
                links = (total - typical * F(seen[row])) / F(ONE)
                out[12 + stem] = links / (links + F(2))
                out[CELL + stem] = np.sqrt(links / F(first.side.frequency[a] + 2))
                out[CELL + TOKEN + stem] = np.sqrt(links / F(second.side.frequency[b] + 2))
            for way in range(2):
                at = CELL + way * TOKEN
                out[at + 2], out[at + 3] = (
                    np.sqrt(votes[1 + way, cell]),
                    np.sqrt(direct[1 + way, cell]),
                )
            out[CELL + 4], out[CELL + TOKEN + 4] = i == 0, j == 0
            out[CELL + 5], out[CELL + TOKEN + 5] = i == rows - 1, j == columns - 1
            _describe_token(first, one, out, CELL)
            _describe_token(second, other, out, CELL + TOKEN)
        for clearing in range(2):
            for number in range(offsets[row], offsets[row + 1]):
                i = np.int64(graph.tokens[number, 0]) - top
                place = cells[number] - start + 2 * i + columns + 3
                if clearing:
                    places[place] = len(cells)
                else:
                    for step in range(len(STEPS)):
                        down, across = STEPS[step]
                        graph.neighbours[number, step] = places[
                            place + down * (columns + 2) + across
                        ]

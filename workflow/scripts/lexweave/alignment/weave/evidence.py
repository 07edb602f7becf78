"""What speaks for each cell: the pair's own leg, and the paths between its tokens over bridges."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lexweave.alignment.weave.grid import Bounds, Grid
from lexweave.alignment.weave.hmm import F
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sweep import ONE
from lexweave.alignment.weave.word_statistics import WordStatistics
from lexweave.compiling import vectorised
from lexweave.ragged import Array

DIRECT_VOTES = 2
"""The pair's own leg counts as so many bridges."""


class Plane(IntEnum):
    AGREED = 0
    FROM_FIRST = 1
    """The first token chooses a partner, which chooses the second token."""
    FROM_SECOND = 2


@dataclass(frozen=True)
class PairPosteriors:
    """Those that one pair of editions needs."""

    direct: Posteriors
    bridged: Sequence[tuple[Posteriors, Posteriors]]
    """For each bridge, the leg to it from the first edition and the leg from the second."""

    @classmethod
    def between(cls, first: str, second: str, legs: Iterable[Posteriors]) -> "PairPosteriors":
        oriented = {
            (edition, leg.starting_from(edition).editions[1]): leg.starting_from(edition)
            for leg in legs
            for edition in leg.editions
        }
        bridges = [end for start, end in oriented if start == first and (second, end) in oriented]
        bridged = [(oriented[first, bridge], oriented[second, bridge]) for bridge in bridges]
        return cls(oriented[first, second], bridged)

    def starting_at(self, side: int) -> list[Posteriors]:
        direct = self.direct.starting_from(self.direct.editions[side])
        return [direct, *(legs[side] for legs in self.bridged)]


@dataclass(frozen=True)
class Evidence:
    grid: Grid
    direct: Array
    """A row for each `Plane`, and a probability for each cell."""
    votes: Array
    """The same, averaged over the direct leg and the bridges that have the verse."""
    voters: Array
    """For each verse, the number of votes cast."""
    habits: list[Array]
    """For each edition, a row for each `Statistic` and a column for each token."""

    @classmethod
    def gather(
        cls, grid: Grid, legs: PairPosteriors, habits: Sequence[WordStatistics]
    ) -> "Evidence":
        own = legs.direct.within(grid.verses)
        direct = np.zeros((len(Plane), len(grid)), F)
        direct[:, grid.cells_of(own.links)] = np.array([own.agreed, own.reverse, own.forward]) / ONE
        votes, voters = direct * F(DIRECT_VOTES), np.full(len(grid.verses), DIRECT_VOTES, F)
        for pair in legs.bridged:
            first, second = (leg.within(grid.verses) for leg in pair)
            _add_paths(grid.bounds, _arrays(first), _arrays(second), votes)
            voters += (first.links.first.lengths > 0) & (second.links.first.lengths > 0)
        votes /= np.repeat(voters, np.diff(grid.bounds.cells))
        sides = zip(habits, grid.words, grid.tokens, strict=True)
        return cls(
            grid,
            direct,
            votes,
            voters,
            [own.of_tokens(w, tokens.values) for own, w, tokens in sides],
        )


def _arrays(leg: Posteriors) -> tuple[Array, ...]:
    first, second = leg.links.first, leg.links.second
    return first.offsets, first.values, second.values, leg.agreed, leg.reverse, leg.forward


@vectorised
def _add_paths(
    bounds: Bounds, first: tuple[Array, ...], second: tuple[Array, ...], votes: Array
) -> None:
    """Join two legs at the bridge's tokens."""
    starts, rows, middles, agreed, outward, inward = first
    other_starts, columns, other_middles, other_agreed, other_outward, other_inward = second
    latest, earlier = np.full(2**15, -1), np.empty(len(columns), np.int64)
    for verse in range(len(starts) - 1):
        width, own = bounds.second[verse + 1] - bounds.second[verse], other_starts[verse]
        for other in range(own, other_starts[verse + 1]):
            earlier[other], latest[other_middles[other]] = latest[other_middles[other]], other
        for link in range(starts[verse], starts[verse + 1]):
            other = latest[middles[link]]
            while other >= own:
                cell = bounds.cells[verse] + rows[link] * width + columns[other]
                votes[0, cell] += F(agreed[link]) * F(other_agreed[other]) / F(ONE**2)
                votes[1, cell] += F(outward[link]) * F(other_inward[other]) / F(ONE**2)
                votes[2, cell] += F(inward[link]) * F(other_outward[other]) / F(ONE**2)
                other = earlier[other]

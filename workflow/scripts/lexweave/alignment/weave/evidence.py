"""What speaks for each cell: the pair's posteriors, and the paths over bridges."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.grid import Bounds, Grid
from lexweave.alignment.weave.hmm import F
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sentence import ONE
from lexweave.compiling import compiled
from lexweave.ragged import Array
from lexweave.text.edition import MOST_TOKENS

DIRECT_VOTES = 2
"""The pair's own posteriors count as so many good bridges."""


class Plane(IntEnum):
    AGREED = 0
    FROM_FIRST = 1
    """The first token chooses a partner, which chooses the second token."""
    FROM_SECOND = 2


class Bridge(NamedTuple):
    first: Posteriors
    second: Posteriors
    """From each edition of the pair to the bridge."""
    weight: float


class Evidence(NamedTuple):
    grid: Grid
    model: PairModel
    direct: Array
    """A row for each `Plane`, and a probability for each cell."""
    votes: Array
    """The same, averaged over those and the bridges that have the sentence."""
    voters: Array
    """For each sentence, the sum of the votes' weights."""
    statistics: Sequence[Array]
    """For each edition, a row for each `Statistic` and a column for each token."""
    similarities: Array | None = None
    """From an encoder, rows of numbers for each cell."""

    @classmethod
    def gather(
        cls,
        grid: Grid,
        model: PairModel,
        posteriors: Posteriors,
        bridges: Sequence[Bridge],
        statistics: Sequence[Array],
    ) -> "Evidence":
        """All posteriors have a row for each sentence of the grid."""
        direct, cells = np.zeros((len(Plane), len(grid)), F), grid.cells_of(posteriors.links)
        for plane, values in zip(direct, _arrays(posteriors)[3:], strict=True):
            plane[cells] = values / F(ONE)
        votes, voters = direct, np.full(grid.sentences, DIRECT_VOTES, F)
        if bridges:
            shares = [F(weight) * _has_links(a) * _has_links(b) for a, b, weight in bridges]
            voters += sum(shares)
            votes = direct * np.repeat(F(DIRECT_VOTES) / voters, np.diff(grid.bounds.cells))
            for bridge, share in zip(bridges, shares, strict=True):
                add_paths(grid, bridge, share / voters, votes)
        return cls(grid, model, direct, votes, voters, statistics)


def add_paths(grid: Grid, bridge: Bridge, shares: Array, votes: Array) -> None:
    """Join the two editions' links at the bridge's tokens. `shares` are by sentence."""
    latest, earlier = np.full(MOST_TOKENS + 1, -1), np.empty(len(bridge.second.forward), np.int64)
    ways = _arrays(bridge.first), _arrays(bridge.second)
    _add_paths(grid.bounds, *ways, shares / F(ONE**2), latest, earlier, votes)


def _has_links(posteriors: Posteriors) -> Array:
    return posteriors.links.first.lengths > 0


def _arrays(found: Posteriors) -> tuple[Array, ...]:
    first, second = found.links.first, found.links.second
    return first.offsets, first.values, second.values, found.agreed, found.reverse, found.forward


@compiled
def _add_paths(
    bounds: Bounds,
    first: tuple[Array, ...],
    second: tuple[Array, ...],
    shares: Array,
    latest: Array,
    earlier: Array,
    votes: Array,
) -> None:
    starts, rows, middles, agreed, outward, inward = first
    other_starts, columns, other_middles, other_agreed, other_outward, other_inward = second
    for row in range(len(shares)):
        width, share = bounds.second[row + 1] - bounds.second[row], shares[row]
        for other in range(other_starts[row], other_starts[row + 1]):
            earlier[other], latest[other_middles[other]] = latest[other_middles[other]], other
        for link in range(starts[row], starts[row + 1]):
            other = latest[middles[link]]
            while other >= other_starts[row]:
                cell = bounds.cells[row] + rows[link] * width + columns[other]
                votes[0, cell] += F(agreed[link]) * F(other_agreed[other]) * share
                votes[1, cell] += F(outward[link]) * F(other_inward[other]) * share
                votes[2, cell] += F(inward[link]) * F(other_outward[other]) * share
                other = earlier[other]

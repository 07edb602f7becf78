"""Training weave's pair model on two editions, and using it on new sentences."""

from dataclasses import dataclass

import numpy as np

from lexweave.alignment.weave.grid import Bounds, Grid
from lexweave.alignment.weave.hmm import U, first_jumps
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sweep import ONE, Side, Table, sweep, tally_all
from lexweave.alignment.weave.words import STEMS, Key, look_up
from lexweave.compiling import vectorised
from lexweave.ragged import Array

SMALL_TEXT = 1000
"""Under so many verses the HMMs take three passes to settle, and otherwise two."""
FAINTEST = 20
"""A link is kept if one direction gives it more than this, out of `ONE`."""


def train_leg(editions: tuple[str, str], grid: Grid) -> Posteriors:
    jumps = np.array([first_jumps()] * 2)
    found, agreed = np.zeros((2, len(grid)), np.uint8), np.empty(0, np.uint8)
    if len(grid):
        first, second = (_side(grid, side, _stems(grid, side)) for side in (0, 1))
        pairs = np.empty((len(STEMS), len(grid)), np.uint32)
        count = 0
        for kind, places in enumerate(pairs):
            count = _number_pairs(grid.bounds, first.stems[kind], second.stems[kind], count, places)
        longer = np.maximum(*(tokens.lengths for tokens in grid.tokens))
        even = np.maximum(ONE // 2 // longer, 1).astype(np.uint8)
        agreed = np.repeat(even, np.diff(grid.bounds.cells))
        table = Table(pairs, np.zeros(count, np.int32), agreed, jumps, _size(grid))
        tally_all(grid.bounds, first, second, table)
        last = 3 if len(grid.verses) < SMALL_TEXT else 2
        for number in range(last + 1):
            wanted = found if number == last else np.zeros((2, 0), np.uint8)
            sweep(grid.bounds, first, second, table, number > 0, True, wanted)
    return _leg(editions, grid, agreed, found, jumps)


@dataclass(frozen=True)
class PairModel:
    """The counts of a trained leg. They follow from its links, and so are not stored."""

    editions: tuple[str, str]
    stems: list[Array]
    frequency: list[Array]
    linked: list[Array]
    """Those three are for each edition. Counts end in a 0, for what was never seen."""
    pairs: Array
    counts: Array
    jumps: Array
    tokens: float

    @classmethod
    def of(cls, leg: Posteriors, grid: Grid) -> "PairModel":
        stems = [_stems(grid, side) for side in (0, 1)]
        numbers = [_side(grid, side, stems[side]).stems for side in (0, 1)]
        ends = grid.ends(grid.cells_of(leg.links))
        frequency, linked = [], []
        for own, tokens, known in zip(numbers, ends, stems, strict=True):
            frequency.append(np.bincount(own.ravel(), minlength=len(known) + 1))
            linked.append(np.bincount(own[-1, tokens], leg.agreed, len(known) + 1).astype(np.int64))
        pairs, places = np.unique(_pair_keys(numbers, ends), return_inverse=True)
        counts = np.bincount(places.ravel(), np.tile(leg.agreed, len(STEMS)), len(pairs) + 1)
        return cls(
            leg.editions,
            stems,
            frequency,
            linked,
            pairs,
            counts.astype(np.int32),
            leg.jumps,
            _size(grid),
        )

    def align(self, grid: Grid) -> Posteriors:
        """Nothing is learnt, so a sentence's links do not depend on the others given with it."""
        found, agreed = np.zeros((2, len(grid)), np.uint8), np.zeros(len(grid), np.uint8)
        if len(grid):
            first, second = (
                _side(grid, side, self.stems[side])._replace(
                    frequency=self.frequency[side], linked=self.linked[side]
                )
                for side in (0, 1)
            )
            keys = _pair_keys([first.stems, second.stems], grid.ends(np.arange(len(grid))))
            pairs = look_up(keys, self.pairs).astype(np.uint32, order="C")
            table = Table(pairs, self.counts, agreed, self.jumps.copy(), self.tokens)
            sweep(grid.bounds, first, second, table, True, False, found)
        return _leg(self.editions, grid, agreed, found, self.jumps)


def _stems(grid: Grid, side: int) -> Array:
    return np.unique(grid.words[side].keys[STEMS])


def _side(grid: Grid, side: int, stems: Array) -> Side:
    keys, tokens = grid.words[side].keys, grid.tokens[side].values
    numbers = look_up(keys[STEMS], stems).astype(np.uint32).take(tokens, 1)
    frequency, linked = np.zeros((2, len(stems) + 1), np.int64)
    return Side(numbers, frequency, linked, keys[Key.SOUND][tokens], keys[Key.PUNCTUATION][tokens])


def _size(grid: Grid) -> float:
    return float(np.sqrt(np.prod([float(len(tokens.values)) for tokens in grid.tokens])))


def _pair_keys(stems: list[Array], ends: tuple[Array, Array]) -> Array:
    return stems[0][:, ends[0]].astype(np.int64) << 32 | stems[1][:, ends[1]]


def _leg(
    editions: tuple[str, str], grid: Grid, agreed: Array, found: Array, jumps: Array
) -> Posteriors:
    cells = np.flatnonzero(np.maximum(*found) > FAINTEST)
    return Posteriors(
        editions, grid.links(cells, agreed[cells]), found[0, cells], found[1, cells], jumps
    )


@vectorised
def _number_pairs(bounds: Bounds, first: Array, second: Array, count: int, places: Array) -> int:
    """Give each cell the number of its two stems, from `count` on, and return the next free one.

    Going through the first edition stem by stem needs no hash table, and leaves a stem's counts
    side by side in memory.
    """
    ends = np.cumsum(np.bincount(first))
    cell, verses = np.empty(len(first), np.int64), np.empty(len(first), np.int32)
    free = ends.copy()
    for verse in range(len(bounds.cells) - 1):
        width = bounds.second[verse + 1] - bounds.second[verse]
        for row, stem in enumerate(first[bounds.first[verse] : bounds.first[verse + 1]]):
            free[stem] -= 1
            cell[free[stem]], verses[free[stem]] = bounds.cells[verse] + row * width, verse
    latest = np.full(second.max() + 1, -1, np.int64)
    for stem in range(len(ends)):
        own = count
        for token in range(free[stem], ends[stem]):
            left, right = U(bounds.second[verses[token]]), U(bounds.second[verses[token] + 1])
            for column in range(right - left):
                other = second[left + column]
                new = latest[other] < own
                latest[other] = places[U(cell[token]) + column] = count if new else latest[other]
                count += new
    return count

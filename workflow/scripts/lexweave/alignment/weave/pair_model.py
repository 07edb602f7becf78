"""The model of two editions. It gives a sentence the same posteriors whatever comes with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexweave.alignment.weave import sentence, sweeps
from lexweave.alignment.weave.counts import Counts
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.hashing import Index, Sums
from lexweave.alignment.weave.hmm import TAPS, first_jumps
from lexweave.alignment.weave.pair_table import PairTable
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sentence import FAINTEST, ONE, Scratch, Side
from lexweave.alignment.weave.words import STEMS, Key, Sentences
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged

LEAST_WEIGHT = 15
"""A cell with less, out of `ONE`, is not counted."""
PASSES = 2
"""With the HMMs, after one without. More would let two rare words vouch for each other."""
BRIDGE_CELLS, BRIDGE_SHARE = 3_000_000, 1 / 6
"""A model to a bridge learns from so many cells, or from that share if it is more. On HELFI's dev
splits that costs .004 and .001 of F1 against counting the rest too, since several bridges vote."""
COUNTED_CELLS = 2**22


@dataclass(frozen=True)
class PairModel:
    stems: tuple[Sums, Sums]
    """As in `Counts`."""
    partners: Ragged
    """For each stem of the first edition, the numbers of those that it is linked to."""
    links: Array
    """For each of those pairs: the sum of its links, and what one of them typically added."""
    jumps: Array
    seen: Array | None
    """Hashes of the sentences that were counted; None for so many that all are taken as seen."""

    @classmethod
    def fit(cls, grid: Grid, to_bridge: bool = False) -> "PairModel":
        """Memory grows with the cells, so a large corpus gives a sample, and is then counted."""
        grid = grid.filled()
        if to_bridge and len(grid) > BRIDGE_CELLS:
            grid = grid.take(_richest(grid, max(BRIDGE_CELLS, BRIDGE_SHARE * len(grid))))
        links, jumps = _learn(grid)
        counts = Counts.merged([Counts.of(grid, links)])
        return cls.of(counts, jumps, np.unique(grid.hashes()))

    @classmethod
    def of(cls, counts: Counts, jumps: Array, seen: Array | None) -> "PairModel":
        keys, (sums, squares) = counts.pairs.keys, counts.pairs.values.T
        typical = squares // np.maximum(sums, 1)
        # With its own link taken out, a pair that had only one has nothing left.
        kept = np.flatnonzero(sums > (typical + FAINTEST if seen is None else 0))
        first = counts.first.keys.searchsorted(keys[kept] >> 32)
        second = Index(counts.second.keys).places(keys[kept] & 0xFFFFFFFF)
        partners = Ragged.from_lengths(second, np.bincount(first, minlength=len(counts.first.keys)))
        links = np.stack([sums[kept], typical[kept]], 1).astype(np.float32)
        return cls((counts.first, counts.second), partners, links, jumps, seen)

    def count(self, grid: Grid) -> Counts:
        """Of the links that this model finds."""
        grid = grid.filled()
        return Counts.of(grid, self.align(grid).links)

    def count_in_parts(self, grid: Grid) -> Counts:
        return Counts.merged(self.count(grid.between(*run)) for run in grid.runs(COUNTED_CELLS))

    def recounted(self, counts: Counts) -> "PairModel":
        return self.of(counts, self.jumps, None)

    def swapped(self) -> "PairModel":
        """The same with the second edition first."""
        order = self.partners.values.argsort(stable=True)
        sizes = np.bincount(self.partners.values, minlength=len(self.stems[1].keys))
        partners = Ragged.from_lengths(self.partners.row_of_value[order].astype(np.uint32), sizes)
        return PairModel(
            self.stems[::-1], partners, self.links[order], self.jumps[::-1].copy(), self.seen
        )

    def arrays(self) -> dict[str, Array]:
        arrays = {"partners": self.partners.values, "offsets": self.partners.offsets}
        for side, (keys, counts) in enumerate(self.stems):
            arrays |= {f"stems{side}": keys, f"counts{side}": counts}
        arrays |= {"links": self.links, "jumps": self.jumps}
        return arrays if self.seen is None else arrays | {"seen": self.seen}

    @classmethod
    def of_arrays(cls, arrays: Mapping[str, Array]) -> "PairModel":
        first, second = (Sums(arrays[f"stems{side}"], arrays[f"counts{side}"]) for side in (0, 1))
        partners = Ragged(arrays["partners"], arrays["offsets"])
        return cls((first, second), partners, arrays["links"], arrays["jumps"], arrays.get("seen"))

    @cached_property
    def size(self) -> float:
        """The geometric mean of the two editions' tokens."""
        return float(np.sqrt(np.prod([s.values[:, 0].sum() / len(STEMS) for s in self.stems])))

    @cached_property
    def table(self) -> PairTable:
        return PairTable.of(self.partners, self.links)

    @cached_property
    def _stem_tables(self) -> list[tuple[Index, Array, Array]]:
        """Counts end in a 0, for what was never seen."""
        return [
            (
                Index(keys),
                np.append(values[:, 0], 0).astype(int),
                np.append(values[:, 1], 0).astype(int),
            )
            for keys, values in self.stems
        ]

    def side(self, number: int, text: Sentences) -> Side:
        index, frequency, linked = self._stem_tables[number]
        return Side.of(text, index.places(text.keys[STEMS]), frequency, linked)

    def has_seen(self, grid: Grid) -> Array:
        if self.seen is None:
            return np.ones(grid.sentences, bool)
        hashes = grid.hashes()
        return self.seen.searchsorted(hashes) < self.seen.searchsorted(hashes, "right")

    def align(self, grid: Grid, editions: tuple[str, str] = ("", "")) -> Posteriors:
        tokens = sum(int(side.offsets[-1]) for side in grid.sides)
        most = min(tokens * (ONE // FAINTEST), len(grid))
        offsets = np.zeros(grid.sentences + 1, np.int64)
        ends, values = np.empty((2, most), np.int16), np.empty((3, most), np.uint8)
        sweeps.apply(
            *(grid.bounds, self.side(0, grid.first), self.side(1, grid.second), self.table),
            *(self.has_seen(grid), self.size, self.jumps, np.zeros((2, 0)), sentence.PRIORS),
            *(Scratch.of(grid.longest), offsets, ends, values),
        )
        first, second, agreed, forward, reverse = (
            row[: offsets[-1]].copy() for row in (*ends, *values)
        )
        columns = (Ragged(column, offsets) for column in (first, second, agreed))
        return Posteriors(editions, Links(np.arange(grid.sentences), *columns), forward, reverse)


def _richest(grid: Grid, cells: float) -> Array:
    """Sentences with so many cells in all, chosen for the rare words that they hold.

    A word that occurs once teaches nothing, since a sentence's own counts are taken out.
    """
    sizes, worth = np.diff(grid.bounds.cells), np.zeros(grid.sentences)
    for side in grid.sides:
        stems = side.keys[Key.LONG_STEM] % 2**20
        counts = np.bincount(stems)[stems]
        worth += np.add.reduceat((counts > 1) / counts, side.offsets[:-1])
    order = np.argsort(-worth / np.sqrt(sizes), stable=True)
    return np.sort(order[: sizes[order].cumsum().searchsorted(cells) + 1])


def _learn(grid: Grid) -> tuple[Links, Array]:
    """The weights of the links in a filled grid, and the two HMMs' jumps."""
    jumps = np.array([first_jumps()] * 2)
    if not len(grid):
        return grid.links(np.empty(0, np.int64), np.empty(0, np.uint8)), jumps
    first, second = map(_uncounted, grid.sides)
    even = np.maximum(ONE // 2 // np.maximum(grid.first.lengths, grid.second.lengths), 1)
    agreed = np.repeat(even.astype(np.uint8), np.diff(grid.bounds.cells))
    pairs, count = _number_pairs(grid, first, second)
    cells = sweeps.Cells(pairs, agreed, np.zeros(count, np.int32))
    size = float(np.sqrt(float(grid.first.offsets[-1]) * grid.second.offsets[-1]))
    room = Scratch.of(grid.longest)
    for number in range(1 + PASSES):
        counts, used = np.ones((2, TAPS + 1)), jumps if number else jumps[:0]
        sweeps.learn(
            grid.bounds, first, second, cells, size, used, counts, sentence.PRIORS, room, not number
        )
        if number:
            jumps = (counts / counts.sum(1, keepdims=True)).astype(np.float32)
    kept = np.flatnonzero(agreed >= LEAST_WEIGHT)
    return grid.links(kept, agreed[kept]), jumps


def _uncounted(text: Sentences) -> Side:
    stems = np.unique(text.keys[STEMS])
    return Side.of(
        text, Index(stems).places(text.keys[STEMS]), *np.zeros((2, len(stems)), np.int64)
    )


def _number_pairs(grid: Grid, first: Side, second: Side) -> tuple[Array, int]:
    pairs = np.empty((len(STEMS), len(grid)), np.uint32)
    rows = np.repeat(np.arange(grid.sentences), grid.first.lengths)
    latest = np.append(np.full(len(second.frequency), -1), 0)
    for stems, others, out in zip(first.stems, second.stems, pairs, strict=True):
        sweeps.number_pairs(grid.bounds, stems.argsort(), rows, stems, others, latest, out)
    return pairs, int(latest[-1])

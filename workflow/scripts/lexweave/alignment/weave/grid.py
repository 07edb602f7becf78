"""The cells of parallel sentences: one for each two tokens of a sentence, in one flat array."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.hashing import SPREAD
from lexweave.alignment.weave.words import Key, Sentences
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged


class Bounds(NamedTuple):
    """Where each sentence starts: among the tokens of each edition, and among the cells."""

    first: Array
    second: Array
    cells: Array


@dataclass(frozen=True)
class Grid:
    """A sentence's cells lie row by row, with a row for each token of the first edition.

    Its links have the sentences' numbers for ids.
    """

    first: Sentences
    second: Sentences

    @cached_property
    def bounds(self) -> Bounds:
        cells = np.concatenate([[0], np.cumsum(self.first.lengths * self.second.lengths)])
        return Bounds(self.first.offsets, self.second.offsets, cells)

    @property
    def sides(self) -> tuple[Sentences, Sentences]:
        return self.first, self.second

    @property
    def sentences(self) -> int:
        return len(self.first.offsets) - 1

    @property
    def longest(self) -> int:
        return int(max(side.lengths.max(initial=0) for side in self.sides))

    def __len__(self) -> int:
        return int(self.bounds.cells[-1])

    def keys(self, key: Key | list[Key]) -> tuple[Array, Array]:
        """For the tokens of each edition."""
        return self.first.keys[key], self.second.keys[key]

    def hashes(self, ordered: bool = False) -> Array:
        """One for each sentence, from its words. Unless `ordered`, either edition may be first."""
        total = np.zeros(self.sentences, np.uint64)
        for side in self.sides:
            places = np.arange(side.offsets[-1]) - np.repeat(side.offsets[:-1], side.lengths)
            words = (side.keys[Key.WORD] + (places << 32)).view(np.uint64) * SPREAD
            sums = np.append(np.uint64(0), np.cumsum(words * (words >> 29)))
            total = (total * SPREAD if ordered else total) + np.diff(sums[side.offsets])
        return total

    def take(self, rows: Array) -> "Grid":
        return Grid(self.first.take(rows), self.second.take(rows))

    def filled(self) -> "Grid":
        """Without the sentences that one edition lacks."""
        rows = np.flatnonzero(np.diff(self.bounds.cells))
        return self if len(rows) == self.sentences else self.take(rows)

    def between(self, start: int, stop: int) -> "Grid":
        return Grid(self.first.between(start, stop), self.second.between(start, stop))

    def runs(self, cells: int) -> Iterator[tuple[int, int]]:
        """Start and stop of runs of sentences with about so many cells."""
        starts = np.flatnonzero(np.diff(self.bounds.cells[:-1] // cells)) + 1
        return pairwise([0, *starts.tolist(), self.sentences])

    def matrix(self, cells: Array, row: int) -> Array:
        """A view of one sentence's cells, which are the last axis."""
        start, stop = self.bounds.cells[row : row + 2]
        shape = (side.offsets[row + 1] - side.offsets[row] for side in self.sides)
        return cells[..., start:stop].reshape(*cells.shape[:-1], *shape)

    def places(self, cells: Array) -> tuple[Array, Array, Array]:
        """For these cells, which are in order: the sentence and the two positions."""
        counts = np.diff(cells.searchsorted(self.bounds.cells))
        rows = np.repeat(np.arange(self.sentences), counts)
        inside = (cells - self.bounds.cells[rows]).astype(np.int32)
        return rows, *np.divmod(inside, self.second.lengths.astype(np.int32)[rows])

    def ends(self, cells: Array) -> tuple[Array, Array]:
        """For these cells, which are in order, the numbers of the two tokens."""
        rows, first, second = self.places(cells)
        return self.bounds.first[rows] + first, self.bounds.second[rows] + second

    def links(self, cells: Array, confidence: Array) -> Links:
        """These cells, which are in order, as links."""
        offsets = cells.searchsorted(self.bounds.cells)
        first, second = (Ragged(ends.astype(np.int16), offsets) for ends in self.places(cells)[1:])
        return Links(np.arange(self.sentences), first, second, Ragged(confidence, offsets))

    def ends_of(self, links: Links) -> tuple[Array, Array]:
        """The numbers of each link's two tokens. `links` has a row for each sentence."""
        counts = links.first.lengths
        return (
            np.repeat(self.bounds.first[:-1], counts) + links.first.values,
            np.repeat(self.bounds.second[:-1], counts) + links.second.values,
        )

    def cells_of(self, links: Links) -> Array:
        rows = links.first.row_of_value
        width = self.second.lengths[rows]
        return self.bounds.cells[rows] + links.first.values * width + links.second.values

"""The cells of a pair of editions: one for each two tokens of a verse, all in one flat array."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.words import Key, Words
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged

CELLS_AT_A_TIME = 1_000_000


class Bounds(NamedTuple):
    """Where each verse starts: among the tokens of each edition, and among the cells."""

    first: Array
    second: Array
    cells: Array


@dataclass(frozen=True)
class Grid:
    """A verse's cells lie row by row, with a row for each token of the first edition."""

    words: tuple[Words, Words]
    verses: Array

    @classmethod
    def between(cls, first: Words, second: Words, verses: Array | None = None) -> "Grid":
        """Of all verses that both editions have, or of those among `verses`."""
        shared = np.intersect1d(first.text.ids, second.text.ids, assume_unique=True)
        return cls((first, second), shared if verses is None else np.intersect1d(shared, verses))

    @cached_property
    def tokens(self) -> list[Ragged]:
        return [words.rows(self.verses) for words in self.words]

    @cached_property
    def bounds(self) -> Bounds:
        first, second = self.tokens
        cells = np.concatenate([[0], np.cumsum(first.lengths * second.lengths)])
        return Bounds(first.offsets, second.offsets, cells)

    def __len__(self) -> int:
        return int(self.bounds.cells[-1])

    def keys(self, key: Key | list[Key]) -> tuple[Array, Array]:
        """For the tokens of each edition."""
        first, second = (
            words.keys[key].take(tokens.values, -1)
            for words, tokens in zip(self.words, self.tokens, strict=True)
        )
        return first, second

    def parts(self) -> Iterator["Grid"]:
        """Runs of verses that are small enough to hold many numbers for each cell."""
        starts = np.flatnonzero(np.diff(self.bounds.cells[:-1] // CELLS_AT_A_TIME)) + 1
        return (Grid(self.words, verses) for verses in np.split(self.verses, starts))

    def matrix(self, cells: Array, row: int) -> Array:
        """A view of one verse's cells, which are the last axis."""
        start, stop = self.bounds.cells[row : row + 2]
        return cells[..., start:stop].reshape(*cells.shape[:-1], len(self.tokens[0][row]), -1)

    def places(self, cells: Array) -> tuple[Array, Array, Array]:
        """For these cells, the verse's row and the two positions."""
        rows = self.bounds.cells.searchsorted(cells, "right") - 1
        return rows, *np.divmod(cells - self.bounds.cells[rows], self.tokens[1].lengths[rows])

    def ends(self, cells: Array) -> tuple[Array, Array]:
        """For these cells, the numbers of the two tokens."""
        rows, first, second = self.places(cells)
        return self.bounds.first[rows] + first, self.bounds.second[rows] + second

    def links(self, cells: Array, confidence: Array) -> Links:
        """These cells, which are in order, as links."""
        offsets = cells.searchsorted(self.bounds.cells)
        first, second = (Ragged(ends.astype(np.int16), offsets) for ends in self.places(cells)[1:])
        return Links(self.verses, first, second, Ragged(confidence, offsets))

    def cells_of(self, links: Links) -> Array:
        """The cell of each link; all their verses are the grid's."""
        rows = self.verses.searchsorted(links.verses)[links.first.row_of_value]
        width = self.tokens[1].lengths[rows]
        return self.bounds.cells[rows] + links.first.values * width + links.second.values

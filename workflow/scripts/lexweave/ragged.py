"""Rows of unequal length in two flat arrays: the tokens of verses, the edges of graphs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Ragged:
    """Row `r` is `values[offsets[r] : offsets[r + 1]]`."""

    values: Array
    offsets: Array

    @classmethod
    def from_lengths(cls, values: Array, lengths: ArrayLike) -> "Ragged":
        return cls(values, np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)]))

    @classmethod
    def from_rows(cls, rows: Sequence[ArrayLike], dtype: DTypeLike) -> "Ragged":
        flat = [np.asarray(row, dtype).ravel() for row in rows]
        return cls.from_lengths(np.concatenate([np.empty(0, dtype), *flat]), [*map(len, flat)])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> Array:
        return self.values[self.offsets[row] : self.offsets[row + 1]]

    def __iter__(self) -> Iterator[Array]:
        return (self[row] for row in range(len(self)))

    @property
    def lengths(self) -> Array:
        return np.diff(self.offsets)

    @property
    def row_of_value(self) -> Array:
        return np.repeat(np.arange(len(self)), self.lengths)

    def take(self, rows: Array) -> "Ragged":
        return self.spans(rows, np.add(rows, 1))

    def between(self, start: int, stop: int) -> "Ragged":
        offsets = self.offsets[start : stop + 1]
        return Ragged(self.values[offsets[0] : offsets[-1]], offsets - offsets[0])

    def spans(self, starts: Array, stops: Array) -> "Ragged":
        """A row for each run of rows."""
        places = self.places(starts, stops)
        return Ragged(self.values[places.values], places.offsets)

    def places(self, starts: Array, stops: Array) -> "Ragged":
        """For each run of rows, the places of its values."""
        lengths = self.offsets[stops] - self.offsets[starts]
        shift = np.repeat(self.offsets[stops] - np.cumsum(lengths), lengths)
        return Ragged.from_lengths(shift + np.arange(len(shift)), lengths)

    @classmethod
    def joined(cls, parts: Sequence["Ragged"]) -> "Ragged":
        lengths = np.concatenate([part.lengths for part in parts])
        return cls.from_lengths(np.concatenate([part.values for part in parts]), lengths)


def rows_of(ids: Array, known: Array) -> tuple[Array, Array]:
    """Start and stop of the row that each id has among the sorted `known` ones, if it has one."""
    return known.searchsorted(ids), known.searchsorted(ids, "right")

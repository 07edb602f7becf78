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
        lengths = self.lengths[rows]
        shift = self.offsets[rows] - (np.cumsum(lengths) - lengths)
        return Ragged.from_lengths(
            self.values[np.repeat(shift, lengths) + np.arange(lengths.sum())], lengths
        )

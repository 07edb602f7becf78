"""Products of sparse matrices whose size stays bounded, however dense the graph."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

from lexweave.compiling import compiled
from lexweave.ragged import Array


class Pairs(NamedTuple):
    """Places among a task's sources and targets."""

    rows: Array
    columns: Array

    @classmethod
    def of(cls, matrix: csr_array) -> "Pairs":
        cells = matrix.sorted_indices().tocoo()
        return cls(cells.row, cells.col)

    def take(self, kept: Array) -> "Pairs":
        return Pairs(self.rows[kept], self.columns[kept])

    def flipped(self) -> "Pairs":
        return Pairs(self.columns, self.rows)

    def values(self, matrix: csr_array) -> Array:
        return matrix[self.rows, self.columns] if len(self.rows) else np.zeros(0, matrix.dtype)

    def dots(self, left: csr_array, right: csr_array) -> Array:
        """These cells of `left @ right.T`, without making the rest."""
        ends = (end.astype(np.int32, copy=False) for end in self)
        return _dots(*ends, *_parts(left), *_parts(right))


def _parts(matrix: csr_array) -> tuple[Array, Array, Array]:
    matrix.sort_indices()
    return (
        matrix.data.astype(np.float32, copy=False),
        matrix.indices.astype(np.int32, copy=False),
        matrix.indptr.astype(np.int32, copy=False),
    )


@compiled
def _dots(
    rows: Array,
    columns: Array,
    left: Array,
    left_at: Array,
    left_starts: Array,
    right: Array,
    right_at: Array,
    right_starts: Array,
) -> Array:
    dots = np.zeros(len(rows), np.float32)
    for pair in range(len(rows)):
        i, j = left_starts[rows[pair]], right_starts[columns[pair]]
        while i < left_starts[rows[pair] + 1] and j < right_starts[columns[pair] + 1]:
            here, there = left_at[i], right_at[j]
            if here == there:
                dots[pair] += left[i] * right[j]
            i += here <= there
            j += there <= here
    return dots


def top_product(left: csr_array, right: csr_array, most: int, floor: float = 0.0) -> csr_array:
    """The `most` largest cells above `floor` in each row of `left @ right`."""
    if not (left.nnz and right.nnz):
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    factors = (csr_matrix(_parts(side.tocsr()), side.shape) for side in (left, right))
    return csr_array(sp_matmul_topn(*factors, top_n=most, threshold=floor))


def cells(values: Array | float, rows: Array, columns: Array, shape: tuple[int, int]) -> csr_array:
    """Values in the same cell add up."""
    data = np.broadcast_to(np.asarray(values, np.float32), len(rows)).copy()
    return csr_array((data, (rows.astype(np.int32), columns.astype(np.int32))), shape)


def with_values(matrix: csr_array, values: Array | float) -> csr_array:
    data = np.broadcast_to(np.asarray(values, np.float32), matrix.nnz).copy()
    result = csr_array((data, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)
    result.eliminate_zeros()
    return result


def row_of_cell(matrix: csr_array) -> Array:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def unit_rows(matrix: csr_array) -> csr_array:
    rows = row_of_cell(matrix)
    lengths = np.sqrt(np.bincount(rows, matrix.data**2))
    return with_values(matrix, matrix.data / np.maximum(lengths[rows], 1e-9))


def rank_within(groups: Array, scores: Array) -> Array:
    """0 for the highest score of each group; of equal scores the earlier comes first."""
    order = np.lexsort((-scores, groups))
    ranks = np.empty(len(order), np.int32)
    ranks[order] = np.arange(len(order)) - groups[order].searchsorted(groups[order])
    return ranks

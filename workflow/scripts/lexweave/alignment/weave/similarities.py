"""From an encoder's vectors for the subwords of two sentences to numbers for each pair of words."""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.hmm import F, first_jumps, padded, posteriors, workspace
from lexweave.compiling import kernel
from lexweave.ragged import Array

SHARPNESS = 25.0
"""Cosines are multiplied by this before a softmax."""
EMISSION_SHARPNESS, EMPTY_COSINE = 14.0, 0.2
"""The HMM's emissions grow so fast with the cosine; the empty word's is that of this cosine."""
SHARED, SIDED = 9, 9
SIMILARITIES = SHARED + 2 * SIDED
"""First the rows that stay as they are if the editions change places, then each edition's."""
MUTUAL = 0
"""The row that best tells a link."""


class Encoded(NamedTuple):
    vectors: Array
    """Layers, subwords, dimensions."""
    subwords: Array
    """How many each word has."""


def compare(first: Encoded, second: Encoded) -> Array:
    """Rows of numbers, with a column for each cell."""
    cosines = _directions(first.vectors) @ _directions(second.vectors).transpose(0, 2, 1)
    rows, columns = (np.cumsum(side.subwords) - side.subwords for side in (first, second))

    def pooled(values: Array, how: np.ufunc) -> Array:
        return how.reduceat(how.reduceat(values, rows, 1), columns, 2)

    weights = np.exp(F(SHARPNESS) * cosines)
    down, across = weights / weights.sum(2, keepdims=True), weights / weights.sum(1, keepdims=True)
    mutual, best = pooled(np.minimum(down, across), np.maximum), pooled(cosines, np.maximum)
    mean, sizes = best.mean(0), np.outer(first.subwords, second.subwords)
    clearness = (mean.max(0).mean() + mean.max(1).mean()) / 2
    planes = [mutual.mean(0), *mutual, *2 * best, 2 * pooled(cosines, np.add).mean(0) / sizes]
    planes.append(2 * clearness)
    for axis, shares, subwords in (
        (2, down, first.subwords[:, None]),
        (1, across, second.subwords),
    ):
        chain = _chain(mean) if axis == 2 else _chain(mean.T).T
        planes += [*np.sqrt(pooled(shares, np.add) / subwords), np.sqrt(chain), np.log(subwords)]
        planes += [*np.tanh(4 * (best.max(axis, keepdims=True) - best)), np.log(subwords.mean())]
    return np.stack(np.broadcast_arrays(*planes), dtype=F).reshape(SIMILARITIES, -1)


def _directions(vectors: Array) -> Array:
    """Less most of the sentence's mean, which tells its language and not its words."""
    centred = vectors - vectors.sum(1, keepdims=True) / (vectors.shape[1] + 1)
    return centred / np.maximum(np.linalg.norm(centred, axis=2, keepdims=True), 1e-6)


def _chain(cosines: Array) -> Array:
    """The posteriors of an HMM in which each row chooses a column."""
    targets, sources = cosines.shape
    cells = np.zeros((targets, padded.py_func(sources)), F)
    cells[:, 1 : sources + 1] = np.exp(EMISSION_SHARPNESS * (cosines - EMPTY_COSINE))
    work = workspace(max(cosines.shape))
    _posteriors(cells.ravel(), np.ones(targets, F), sources, first_jumps(), work, np.zeros(0))
    return cells[:, 1 : sources + 1].clip(0, 1)


@kernel
def _posteriors(
    cells: Array, empty: Array, sources: int, jumps: Array, work: Array, counts: Array
) -> None:
    posteriors(cells, empty, sources, jumps, work, counts)

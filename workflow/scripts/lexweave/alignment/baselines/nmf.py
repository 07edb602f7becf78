"""Non-negative matrix factorisation (NMF) of a verse's graph, after Imani et al. (2021)."""

import zlib

import numpy as np

from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.alignment.scores import NodeScorer
from lexweave.compiling import vectorised
from lexweave.ragged import Array

LINK_RATING, NON_LINK_RATING = 3.0, 1.0
# The defaults of the Surprise library, which the authors used.
FACTORS, EPOCHS, REGULARISATION = 15, 50, 0.06
_LANES = 16  # factors padded with zeros to fill the processor's vectors


def nmf(graph: VerseGraph, seed: int) -> NodeScorer:
    """Fit ratings of links and sampled non-links; a pair scores its predicted rating."""
    random = np.random.default_rng([seed, zlib.crc32(graph.verse.encode())])
    non_links = graph.sample_non_links(graph.edges, random)
    pairs = np.concatenate([graph.edges, non_links])
    ratings = np.repeat([LINK_RATING, NON_LINK_RATING], [len(graph.edges), len(non_links)])
    left, right = factorise(
        np.concatenate([pairs, pairs[:, ::-1]]), np.tile(ratings, 2), len(graph), random
    )

    def score(rows: Array, columns: Array) -> Array:
        return (left[rows] @ right[columns].T + right[rows] @ left[columns].T) / 2

    return score


def factorise(cells: Array, ratings: Array, size: int, random: np.random.Generator) -> Array:
    """Two `size`-row factors, by the regularised multiplicative updates of Luo et al. (2014)."""
    factors = np.zeros((2, size, _LANES), np.float32)
    factors[:, :, :FACTORS] = random.random((2, size, FACTORS))
    _update(cells.astype(np.uint32), ratings.astype(np.float32), factors)
    return factors


@vectorised
def _update(cells: Array, ratings: Array, factors: Array) -> None:
    left, right = factors
    counts = np.zeros((2, len(left), 1), np.float32)
    for row, column in cells:
        counts[0, row, 0] += 1
        counts[1, column, 0] += 1
    penalty = counts * np.float32(REGULARISATION)
    for _ in range(EPOCHS):
        wanted = np.zeros_like(factors)
        given = penalty * factors + np.float32(1e-12)
        for cell, rating in enumerate(ratings):
            row, column = cells[cell, 0], cells[cell, 1]
            estimate = np.float32(0)
            for k in range(left.shape[1]):
                estimate += left[row, k] * right[column, k]
            for k in range(left.shape[1]):
                wanted[0, row, k] += right[column, k] * rating
                given[0, row, k] += right[column, k] * estimate
            for k in range(left.shape[1]):
                wanted[1, column, k] += left[row, k] * rating
                given[1, column, k] += left[row, k] * estimate
        factors *= wanted / given

"""Weighted Adamic-Adar (WAdAd) of Imani et al. (2021)."""

import numpy as np

from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.alignment.scores import NodeScorer
from lexweave.ragged import Array


def adamic_adar(graph: VerseGraph) -> NodeScorer:
    """Over common neighbours z, the sum of (w(x, z) + w(y, z)) / log(1 + total weight of z)."""
    adjacency = graph.adjacency()
    discount = 1 / np.log1p(adjacency.sum(1))

    def score(rows: Array, columns: Array) -> Array:
        first, second = (
            adjacency[rows].toarray() * discount,
            adjacency[columns].toarray() * discount,
        )
        return first @ (second > 0).T + (first > 0) @ second.T

    return score

"""The two community methods of Imani et al. (2022), section 2.2. The largest community is 0."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.alignment.graph.modularity import merge_greedily
from lexweave.compiling import compiled
from lexweave.ragged import Array


def greedy_modularity(nodes: int, edges: Array) -> Array:
    """Clauset, Newman and Moore (2004), exactly as networkx's `greedy_modularity_communities`."""
    return _by_size(merge_greedily(nodes, edges.astype(np.int32)))


def label_propagation(adjacency: csr_array) -> Array:
    """Cordasco and Gargano (2010), exactly as networkx's `label_propagation_communities`."""
    by_degree = np.argsort(-np.diff(adjacency.indptr), kind="stable")
    offsets, neighbours = adjacency.indptr.astype(np.int32), adjacency.indices.astype(np.int32)
    order = np.argsort(_colour(offsets, neighbours, by_degree), kind="stable")
    return _by_size(_propagate(offsets, neighbours, order))


def _by_size(labels: Array) -> Array:
    _, first, numbered, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[numbered]


@compiled
def _colour(offsets: Array, neighbours: Array, order: Array) -> Array:
    nodes = len(order)
    colours = np.full(nodes, nodes)
    denied_to = np.full(nodes + 1, -1)
    for node in order:
        for other in neighbours[offsets[node] : offsets[node + 1]]:
            denied_to[colours[other]] = node
        colours[node] = 0
        while denied_to[colours[node]] == node:
            colours[node] += 1
    return colours


@compiled
def _propagate(offsets: Array, neighbours: Array, order: Array) -> Array:
    """A node keeps its label if no other is commoner around it, else takes the highest such."""
    labels = np.arange(len(order))
    votes = np.zeros(len(order), np.int32)
    changed = True
    while changed:
        changed = False
        for node in order:
            around = neighbours[offsets[node] : offsets[node + 1]]
            most, best = 0, labels[node]
            for other in around:
                label = labels[other]
                votes[label] += 1
                if votes[label] > most or (votes[label] == most and label > best):
                    most, best = votes[label], label
            if votes[labels[node]] < most:
                labels[node], changed = best, True
            for other in around:
                votes[labels[other]] = 0
    return labels

"""The structural features of a verse graph's nodes (Imani et al. 2022, section 3.1.3)."""

import numpy as np

from lexweave.alignment.graph.centrality import centralities
from lexweave.alignment.graph.communities import greedy_modularity, label_propagation
from lexweave.alignment.graph.shards import DescribedGraph
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.ragged import Array


def describe(graph: VerseGraph) -> DescribedGraph:
    adjacency = graph.adjacency()
    communities = [greedy_modularity(len(graph), graph.edges), label_propagation(adjacency)]
    return DescribedGraph(
        graph,
        _standardised(centralities(adjacency)).astype(np.float32),
        np.stack(communities, 1).astype(np.int32),
    )


def _standardised(values: Array) -> Array:
    if not len(values):
        return values
    # The floor keeps rounding error from being blown up where all nodes are alike.
    return (values - values.mean(0)) / np.maximum(values.std(0), 1e-9)

"""The paper's recipe written the plain way, with networkx and `GATConv`.

The benchmarks time these functions, and the tests take them as the truth.
"""

import networkx as nx
import numpy as np
import torch
from torch import Tensor

from lexweave.alignment.gnn.batches import Batch
from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.train import link_loss
from lexweave.alignment.graph.shards import DescribedGraph
from lexweave.ragged import Array


def centralities(graph: nx.Graph) -> Array:
    methods = (
        nx.degree_centrality,
        nx.closeness_centrality,
        nx.betweenness_centrality,
        nx.load_centrality,
        nx.harmonic_centrality,
    )
    return np.array([[*map(method(graph).get, graph)] for method in methods]).T


def communities(graph: nx.Graph) -> tuple[set[frozenset[object]], set[frozenset[object]]]:
    return (
        set(map(frozenset, nx.community.greedy_modularity_communities(graph))),
        set(map(frozenset, nx.community.label_propagation_communities(graph))),
    )


def batch_loss(model: LinkPredictor, described: DescribedGraph, batch: Batch) -> Tensor:
    features = model.features(described)
    edges = torch.as_tensor(described.graph.edges, device=features.device).long().T
    edges = torch.cat([edges, edges.flip(0)], 1)
    hidden = model.first_layer(features, edges).relu()
    hidden = model.connected(model.second_layer(hidden, edges).relu())
    pairs = torch.as_tensor(np.concatenate([batch.links, batch.non_links])).long()
    joined = hidden[torch.stack([pairs, pairs.flip(1)])].flatten(2)
    logits = model.decoder_output(model.decoder_hidden(joined).relu()).squeeze(2)
    return link_loss(logits, len(batch.links))

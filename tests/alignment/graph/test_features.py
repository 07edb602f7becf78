import networkx as nx
import numpy as np
import pytest

import stock
from lexweave.alignment.graph.centrality import centralities
from lexweave.alignment.graph.explore import to_networkx
from lexweave.alignment.graph.features import describe
from lexweave.alignment.graph.shards import load_shard, save_shard
from samples import graph_of, noisy_verse


def from_networkx(graph):
    return graph_of([1] * len(graph), list(nx.convert_node_labels_to_integers(graph).edges))


GRAPHS = [
    *(noisy_verse(seed, editions=12, hubs=hubs)[0] for seed in range(4) for hubs in (None, 1, 3)),
    *(from_networkx(nx.gnm_random_graph(40, edges, seed=edges)) for edges in (15, 45, 200)),
    *map(
        from_networkx, (nx.karate_club_graph(), nx.complete_bipartite_graph(3, 4), nx.path_graph(2))
    ),
]


def partition(graph, labels):
    nodes = list(graph)
    return {frozenset(nodes[i] for i in np.flatnonzero(labels == label)) for label in set(labels)}


@pytest.mark.parametrize("graph", GRAPHS)
def test_centralities_are_networkxs(graph):
    expected = stock.centralities(to_networkx(graph))
    np.testing.assert_allclose(centralities(graph.adjacency()), expected, atol=1e-12)


@pytest.mark.parametrize("graph", GRAPHS)
def test_communities_are_networkxs(graph):
    reference = to_networkx(graph)
    greedy, propagated = stock.communities(reference)
    own_greedy, own_propagated = (
        partition(reference, row) for row in describe(graph).communities.T
    )
    assert own_propagated == propagated
    assert own_greedy == greedy


def test_centralities_are_z_scored_and_the_largest_community_is_first():
    described = describe(GRAPHS[0])
    np.testing.assert_allclose(described.centralities.mean(0), 0, atol=1e-6)
    np.testing.assert_allclose(described.centralities.std(0), 1, atol=1e-5)
    assert all((np.diff(np.bincount(labels)) <= 0).all() for labels in described.communities.T)
    assert not describe(from_networkx(nx.cycle_graph(7))).centralities.round(5).any()


@pytest.mark.parametrize("count", [0, 3])
def test_shards_keep_everything(tmp_path, count):
    empty = graph_of([0] * 12, [])
    saved = [describe(graph) for graph in [GRAPHS[0], empty, GRAPHS[1]][:count]]
    save_shard(tmp_path / "shard", empty.editions, saved)
    loaded = load_shard(tmp_path / "shard")
    assert len(loaded) == count
    for before, after in zip(saved, loaded, strict=True):
        np.testing.assert_equal(vars(after.graph), vars(before.graph))
        np.testing.assert_equal(after[1:], before[1:])

"""Any verse's graph as a networkx graph, from a run's results folder."""

from pathlib import Path

import networkx as nx
import numpy as np

from lexweave.alignment.graph.build import build_graphs
from lexweave.alignment.graph.centrality import CENTRALITIES, centralities
from lexweave.alignment.graph.features import describe
from lexweave.alignment.graph.source import GraphSource
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.errors import UserError
from lexweave.links.symmetrise import Heuristic
from lexweave.storage import store
from lexweave.storage.files import StrPath


def to_networkx(graph: VerseGraph) -> nx.Graph:
    """Nodes are `(edition, position)`, and edges have a `weight`."""
    editions = [graph.editions[edition] for edition in graph.edition]
    nodes = list(zip(editions, graph.position.tolist(), strict=True))
    result = nx.Graph(verse=graph.verse)
    result.add_nodes_from(nodes)
    result.add_weighted_edges_from(
        (nodes[first], nodes[second], weight)
        for (first, second), weight in zip(
            graph.edges.tolist(), graph.weights.tolist(), strict=True
        )
    )
    return result


def verse_graph(results: StrPath, verse: str, heuristic: str = "intersection") -> nx.Graph:
    """The graph of a canonical verse, with each node's `token`, centralities and communities."""
    source = GraphSource.load(Path(results, "links", "graph.json"))
    verses = np.array([verse])
    (graph,) = build_graphs(source, verses, Heuristic.named(heuristic))
    if not graph.lengths.any():
        raise UserError(f"no edition has the verse {verse}")

    result = to_networkx(graph)
    tokens = {
        name: store.read(path, "edition", verses=verses).table["tokens"]
        for name, path in source.editions.items()
    }
    features = zip(centralities(graph.adjacency()), describe(graph).communities, strict=True)
    for ((edition, position), data), (central, communities) in zip(
        result.nodes(data=True), features, strict=True
    ):
        data["token"] = tokens[edition][0][position].as_py()
        data.update(zip(CENTRALITIES, central.tolist(), strict=True))
        data["modularity_community"], data["propagation_community"] = communities.tolist()
    return result

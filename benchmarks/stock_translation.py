"""The NUIG paper's graph search written the plain way, with networkx.

The benchmark times this, and the tests take it as the truth.
"""

import networkx as nx
import pandas as pd

from lexweave.dictionaries.names import LanguagePair

Entry = tuple[str, str, str]


def entry_graph(rows: pd.DataFrame) -> nx.Graph:
    ends = (
        map(tuple, rows[[f"language_{side}", f"word_{side}", f"pos_{side}"]].to_numpy().tolist())
        for side in "ab"
    )
    return nx.Graph(zip(*ends, strict=True))


def distances_and_keys(
    graph: nx.Graph, pair: LanguagePair
) -> dict[tuple[Entry, Entry], tuple[int, int]]:
    """For the entries at distance 2 or 3 through third languages: that, and their shared keys."""
    reach = {}
    onward = nx.DiGraph((a, b) for edge in graph.edges for a, b in (edge, edge[::-1]))
    onward.remove_edges_from([edge for edge in onward.edges if edge[0][0] in pair])
    for entry in graph:
        if entry[0] in pair:
            first = [(entry, other) for other in graph[entry] if other[0] not in pair]
            onward.add_edges_from(first)
            cutoff = 3 if entry[0] == pair[0] else 2
            reach[entry] = nx.single_source_shortest_path_length(onward, entry, cutoff)
            onward.remove_edges_from(first)
    keys = {
        entry: {node for node, steps in found.items() if steps <= 2 and node[0] not in pair}
        for entry, found in reach.items()
    }
    return {
        (source, target): (steps, len(keys[source] & keys[target]))
        for source, found in reach.items()
        if source[0] == pair[0]
        for target, steps in found.items()
        if target[0] == pair[1]
    }

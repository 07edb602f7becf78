"""Communities as aligners: Table 1 of Imani et al. (2022)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components

from lexweave.alignment.graph.shards import DescribedGraph, load_shard
from lexweave.links.gold import Link, load_gold
from lexweave.links.metrics import score_links
from lexweave.storage.files import StrPath


def align_by_communities(
    described: DescribedGraph, editions: Iterable[str]
) -> dict[str, tuple[int, list[Link]]]:
    """For each method, the components that it leaves and the links between the two editions.

    A community method links all nodes of a community, and none of two.
    """
    graph, adjacency = described.graph, described.graph.adjacency()
    rows, columns = map(graph.nodes_of, editions)
    components = connected_components(adjacency, directed=False, return_labels=False)
    linked = {"eflomal-intersection": (components, adjacency[rows][:, columns].toarray())}
    for method, labels in zip(("gmc", "lpc"), described.communities.T, strict=True):
        linked[method] = len(np.unique(labels)), labels[rows, None] == labels[columns]
    first, second = graph.position[rows].tolist(), graph.position[columns].tolist()
    return {
        method: (count, [(first[i], second[j]) for i, j in np.argwhere(cells)])
        for method, (count, cells) in linked.items()
    }


def community_rows(
    pair: Mapping[str, Any], shards: Iterable[StrPath], published: Mapping[str, str]
) -> list[dict[str, str]]:
    gold, label = list(load_gold(pair["gold"])), pair["label"]
    verses = np.unique([verse.verse for verse in gold])
    links: dict[str, dict[str, list[Link]]] = defaultdict(dict)
    components, lengths = defaultdict(list), []
    for path in shards:
        for described in load_shard(path, verses):
            lengths += [*map(described.graph.length_of, pair["editions"])]
            for method, (count, found) in align_by_communities(described, pair["editions"]).items():
                components[method].append(count)
                links[method][described.graph.verse] = found
    return [
        {
            "pair": label,
            "method": method,
            "components": f"{np.mean(components[method]):.1f}",
            "f1": f"{score_links(found, gold).f1:.4f}",
            "sentence_length": f"{np.mean(lengths):.1f}",
            "paper_components": published.get(f"{label} components {method}", ""),
            "paper_f1": published.get(f"{label} f1 {method}", ""),
        }
        for method, found in links.items()
    ]

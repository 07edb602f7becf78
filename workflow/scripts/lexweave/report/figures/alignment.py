"""Figures 1, 3 and 4 of Imani et al. (2022)."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

import networkx as nx
from matplotlib import colormaps

from lexweave.errors import UserError
from lexweave.report.figures.canvas import drawing
from lexweave.storage.files import StrPath


def draw_f1(path: StrPath, rows: Sequence[Mapping[str, Any]], across: str, label: str) -> None:
    """A panel for each pair and a line for each method, over the column `across`."""
    pairs = {pair: list(of_pair) for pair, of_pair in groupby(rows, itemgetter("pair"))}
    with drawing(path, 1 + 3.4 * len(pairs), 3.4) as figure:
        panels = figure.subplots(1, len(pairs), sharey=True, squeeze=False)[0]
        for axes, (pair, of_pair) in zip(panels, pairs.items(), strict=True):
            for method, points in groupby(of_pair, itemgetter("method")):
                x, y = zip(*((row[across], float(row["f1"])) for row in points), strict=True)
                axes.plot(x, y, marker="o", markersize=3, label=method)
            if isinstance(x[0], int):
                axes.set_xscale("log")
                axes.set_xticks(x, [*map(str, x)])
                axes.minorticks_off()
            axes.set(title=pair, xlabel=label)
        panels[0].set(ylabel="F1")
        figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)


def _part(whole: nx.Graph, nodes: Sequence[Any]) -> nx.Graph:
    """`subgraph` goes in the order of hashes, so its drawing would differ from run to run."""
    part = nx.Graph(**whole.graph)
    part.add_nodes_from((node, whole.nodes[node]) for node in nodes)
    part.add_edges_from((a, b) for a, b in whole.edges if a in part and b in part)
    return part


def draw_verse(path: StrPath, whole: nx.Graph, editions: Sequence[str]) -> None:
    """The first edition's words are written out. Links that join two communities are dashed."""
    graph = _part(whole, [node for node in whole if node[0] in editions])
    graph.remove_nodes_from(list(nx.isolates(graph)))
    if not graph:
        raise UserError(f"the verse {whole.graph['verse']} has no link among {', '.join(editions)}")
    community = nx.get_node_attributes(graph, "propagation_community")
    cut = [(a, b) for a, b in graph.edges if community[a] != community[b]]
    # Communities lie on a grid, in the order of the first edition's words.
    order = sorted(graph, key=lambda node: (editions.index(node[0]), node[1]))
    groups = list(dict.fromkeys(map(community.get, order)))
    columns = round((1.5 * len(groups)) ** 0.5)
    places: dict[Any, Any] = {}
    for number, group in enumerate(groups):
        members = _part(graph, [node for node in order if community[node] == group])
        centre = number % columns, -(number // columns)
        places |= nx.spring_layout(members, scale=0.3, center=centre, weight=None, seed=0)
    with drawing(path, 10, 6.5) as figure:
        axes = figure.subplots()
        nx.draw_networkx_edges(graph, places, sorted(graph.edges - cut), 0.5, "grey", ax=axes)
        nx.draw_networkx_edges(graph, places, cut, 0.6, "#D55E00", "--", alpha=0.6, ax=axes)
        for number, edition in enumerate(editions):
            nodes = [node for node in graph if node[0] == edition]
            colour = [colormaps["Paired"](number % 12)]
            nx.draw_networkx_nodes(graph, places, nodes, 28, colour, label=edition, ax=axes)
        for node in graph:
            if node[0] == editions[0]:
                box = {"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1}
                word = graph.nodes[node]["token"]
                axes.annotate(word, places[node], (4, 4), textcoords="offset points", bbox=box)
        axes.set_axis_off()
        axes.set_title(f"Verse {whole.graph['verse']}; dashed links join two communities")
        figure.legend(loc="outside right center")

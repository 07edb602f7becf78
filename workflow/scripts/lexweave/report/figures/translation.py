"""Figures 1 to 3 of McCrae and Arcan (2020)."""

from collections.abc import Mapping, Sequence
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd

from lexweave.ragged import Array
from lexweave.report.figures.canvas import COLOURS, drawing
from lexweave.storage.files import StrPath
from lexweave.storage.frames import read_frame
from lexweave.translation.classifiers import FEATURES
from lexweave.translation.protocols import is_correct

_AXIS_LABELS = {
    "connections": "log of the keys set's size",
    "oneta": "ONETA",
    "translation": "NMT log perplexity",
    "inverse_translation": "NMT log perplexity, inverse",
}


def draw_languages(path: StrPath, tasks: Sequence[Mapping[str, Any]]) -> None:
    """Figure 1: each graph's dictionaries as solid lines, and the pairs to infer dotted."""
    graphs: dict[str, nx.Graph] = {}
    for task in tasks:
        rows = read_frame(task["dictionaries"], "dictionaries")
        graph = graphs.setdefault(task["graph"], nx.Graph())
        for (first, second), size in rows.value_counts(["language_a", "language_b"]).items():
            graph.add_edge(first, second, size=size)
        graph.add_edge(*rows.attrs["pair"], inferred=True)
    with drawing(path, 4.5 * len(graphs), 4.5) as figure:
        panels = figure.subplots(1, len(graphs), squeeze=False)[0]
        for axes, (name, graph) in zip(panels, graphs.items(), strict=True):
            places = nx.circular_layout(sorted(graph))
            sizes = nx.get_edge_attributes(graph, "size")
            widths = [0.5 + 3 * size / max(sizes.values()) for size in sizes.values()]
            nx.draw_networkx_edges(graph, places, list(sizes), widths, "darkgrey", ax=axes)
            asked = list(nx.get_edge_attributes(graph, "inferred"))
            nx.draw_networkx_edges(graph, places, asked, 2, COLOURS[1], "dotted", ax=axes)
            nx.draw_networkx_nodes(
                graph, places, node_size=650, node_color="white", edgecolors="black", ax=axes
            )
            nx.draw_networkx_labels(graph, places, font_size=9, ax=axes)
            axes.set_title(name)
            axes.set_axis_off()
        figure.supxlabel("solid: dictionaries, wider if larger; dotted: pairs inferred", size=9)


def draw_features(path: StrPath, candidates: pd.DataFrame, gold: pd.DataFrame) -> None:
    """Figure 2: each feature among the correct and the incorrect candidates."""
    correct = is_correct(candidates, gold)
    with drawing(path, 12, 2.8) as figure:
        for axes, feature in zip(figure.subplots(1, len(FEATURES)), FEATURES, strict=True):
            values = candidates[feature].to_numpy()
            bins = [1.6, 2.4, 2.6, 3.4] if feature == "distance" else 25
            split = [values[correct], values[~correct]]
            axes.hist(split, bins, stacked=True, label=["correct", "incorrect"])
            axes.set_xlabel(_AXIS_LABELS.get(feature, feature))
        figure.axes[0].set(ylabel="candidates", xticks=[2, 3])
        figure.legend(
            *figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2
        )


def draw_distances(path: StrPath, shares: Mapping[str, Array]) -> None:
    """Figure 3: how far apart the two words of each gold set's pairs lie."""
    table = np.array(list(shares.values()))
    names = [*map(str, range(2, table.shape[1] + 1)), "farther or unconnected"]
    with drawing(path, 8, 1.4 + 0.35 * len(shares)) as figure:
        axes = figure.subplots()
        colours = [*COLOURS[: len(names) - 1], "lightgrey"]
        for name, share, end, colour in zip(
            names, table.T, table.cumsum(1).T, colours, strict=True
        ):
            axes.barh(list(shares), share, left=end - share, label=name, color=colour)
        axes.set(xlabel="share of the gold pairs", xlim=(0, 1))
        axes.invert_yaxis()
        figure.legend(loc="outside upper center", ncols=len(names), title="graph distance")

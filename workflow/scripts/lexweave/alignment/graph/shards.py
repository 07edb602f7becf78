"""Verse graphs with their node features, stored many to a file."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath

# Each array's type, and its shape within a verse.
_GRAPH_ARRAYS = {
    "lengths": (np.int16, (-1,)),
    "edition": (np.int16, (-1,)),
    "position": (np.int16, (-1,)),
    "type": (np.int32, (-1,)),
    "edges": (np.int32, (-1, 2)),
    "weights": (np.float32, (-1,)),
}
_FEATURE_ARRAYS = {"centralities": (np.float32, (-1, 5)), "communities": (np.int32, (-1, 2))}


class DescribedGraph(NamedTuple):
    graph: VerseGraph
    centralities: Array
    """For each node: degree, closeness, betweenness, load and harmonic, z-scored in the verse."""
    communities: Array
    """For each node: its community by greedy modularity, and by label propagation."""


def save_shard(path: StrPath, editions: Sequence[str], described: Iterable[DescribedGraph]) -> None:
    rows = [vars(item.graph) | item._asdict() for item in described]
    columns = {
        name: Ragged.from_rows([row[name] for row in rows], dtype)
        for name, (dtype, _) in (_GRAPH_ARRAYS | _FEATURE_ARRAYS).items()
    }
    verses = np.array([row["verse"] for row in rows], str)
    store.write(path, "graphs", {"verse": verses} | columns, editions=list(editions))


def load_shard(path: StrPath, verses: Array | None = None) -> list[DescribedGraph]:
    stored = store.read(path, "graphs", verses=verses)
    graphs, features = (
        zip(
            *(
                [row.reshape(shape) for row in stored.ragged(name)]
                for name, (_, shape) in arrays.items()
            ),
            strict=True,
        )
        for arrays in (_GRAPH_ARRAYS, _FEATURE_ARRAYS)
    )
    return [
        DescribedGraph(VerseGraph(verse, stored.details["editions"], *graph), *feature)
        for verse, graph, feature in zip(
            stored.strings("verse").tolist(), graphs, features, strict=True
        )
    ]

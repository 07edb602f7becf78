"""Joining the links of all pairs into one graph for each verse."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from lexweave.alignment.graph.source import GraphSource, LinkedTexts
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.links.directed import FULL_WEIGHT, Directed
from lexweave.links.links import Links
from lexweave.links.symmetrise import Heuristic, symmetrise
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

LINKS_AT_ONCE = 500_000  # pairs times verses: bounds memory, whatever the schedule
CLOSING_PATHS = 2


def build_graphs(
    source: GraphSource | LinkedTexts, verses: Array, heuristic: Heuristic = Heuristic.INTERSECTION
) -> Iterator[VerseGraph]:
    """The graphs of these sorted verses."""
    step = max(LINKS_AT_ONCE // len(source.links), 1)
    for start in range(0, len(verses), step):
        some = verses[start : start + step]
        editions, pairs = source.read(some)
        graphs = join_links(some, editions, pairs, heuristic)
        if source.closed:
            aligned = np.eye(len(editions), dtype=bool)
            for pair in pairs:
                first, second = map(list(editions).index, pair.editions)
                aligned[first, second] = aligned[second, first] = True
            graphs = (close(graph, aligned) for graph in graphs)
        yield from graphs


def join_links(
    verses: Array, editions: Mapping[str, Text], pairs: Sequence[Directed], heuristic: Heuristic
) -> Iterator[VerseGraph]:
    names = list(editions)
    lengths = np.zeros((len(verses), len(names)), np.int16)
    for number, types in enumerate(editions.values()):
        lengths[verses.searchsorted(types.ids), number] = types.tokens.lengths
    # Every token gets a number, by verse, edition and position.
    ends = lengths.cumsum(dtype=np.int64).reshape(lengths.shape)
    starts = ends - lengths
    token_types = np.empty(lengths.sum(dtype=np.int64), np.int32)
    for number, types in enumerate(editions.values()):
        tokens = types.tokens
        shift = starts[verses.searchsorted(types.ids), number] - tokens.offsets[:-1]
        token_types[np.repeat(shift, tokens.lengths) + np.arange(len(tokens.values))] = (
            tokens.values
        )

    edges, weights = [], []
    for pair in pairs:
        links = symmetrise(pair, heuristic)
        rows = verses.searchsorted(pair.verses)[links.first.row_of_value]
        first, second = (starts[rows, names.index(edition)] for edition in pair.editions)
        edges.append(np.stack([first + links.first.values, second + links.second.values], 1))
        weights.append(_weights(pair, links))
    all_edges, all_weights = np.concatenate(edges), np.concatenate(weights)
    order = np.argsort(all_edges[:, 0], kind="stable")
    bounds = all_edges[order, 0].searchsorted(np.append(starts[:, 0], len(token_types)))

    for row, (verse, places) in enumerate(zip(verses.tolist(), Ragged(order, bounds), strict=True)):
        linked, numbered = np.unique(all_edges[places], return_inverse=True)
        edition = ends[row].searchsorted(linked, "right")
        yield VerseGraph(
            verse,
            names,
            lengths[row],
            edition.astype(np.int16),
            (linked - starts[row, edition]).astype(np.int16),
            token_types[linked],
            numbered.reshape(-1, 2).astype(np.int32),
            all_weights[places],
        )


def _weights(pair: Directed, links: Links) -> Array:
    rows = links.first.row_of_value
    second = pair.forward.offsets[rows] + links.second.values
    first = pair.reverse.offsets[rows] + links.first.values
    is_forward = pair.forward.values[second] == links.first.values
    weights = np.where(
        is_forward, pair.forward_weight.values[second], pair.reverse_weight.values[first]
    )
    return weights / np.float32(FULL_WEIGHT)


def close(graph: VerseGraph, aligned: Array) -> VerseGraph:
    """Link tokens of editions that were not `aligned` with each other, if two hubs join them."""
    linked = (graph.adjacency() > 0).astype(np.int32)
    paths = (linked @ linked).tocoo()
    first, second = paths.row, paths.col
    new = (first < second) & (paths.data >= CLOSING_PATHS)
    new &= ~aligned[graph.edition[first], graph.edition[second]]
    edges = np.stack([first[new], second[new]], 1).astype(np.int32)
    return replace(
        graph,
        edges=np.concatenate([graph.edges, edges]),
        weights=np.concatenate([graph.weights, np.full(len(edges), 1 / FULL_WEIGHT, np.float32)]),
    )

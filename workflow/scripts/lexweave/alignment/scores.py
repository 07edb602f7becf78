"""What every aligner yields: a score for each pair of tokens of a sentence pair."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath

NodeScorer = Callable[[Array, Array], Array]
"""Within one graph: from two lists of nodes to the matrix of their scores, none negative."""


def score_matrix(graph: VerseGraph, scorer: NodeScorer, pair: Sequence[str]) -> Array:
    """For all tokens of two editions. Those that are not nodes score 0."""
    rows, columns = map(graph.nodes_of, pair)
    matrix = np.zeros([*map(graph.length_of, pair)], np.float32)
    if len(rows) and len(columns):
        matrix[np.ix_(graph.position[rows], graph.position[columns])] = scorer(rows, columns)
    return matrix


def save_scores(
    path: StrPath, pairs: Sequence[Sequence[str]], scored: Iterable[tuple[VerseGraph, NodeScorer]]
) -> None:
    """Store a column for each pair of editions."""
    verses: list[str] = []
    matrices: dict[str, list[Array]] = {_column(pair): [] for pair in pairs}
    for graph, scorer in scored:
        verses.append(graph.verse)
        for pair in pairs:
            matrices[_column(pair)].append(score_matrix(graph, scorer, pair))
    flat = {name: Ragged.from_rows(column, np.float32) for name, column in matrices.items()}
    store.write(path, "scores", {"verse": np.array(verses, str)} | flat)


def load_scores(shards: Iterable[StrPath], pair: Sequence[str]) -> Iterator[tuple[str, Array]]:
    """Each verse that both editions have, with its matrix flattened."""
    for path in shards:
        stored = store.read(path, "scores", ["verse", _column(pair)])
        rows = zip(stored.strings("verse").tolist(), stored.ragged(_column(pair)), strict=True)
        yield from ((verse, scores) for verse, scores in rows if len(scores))


def _column(pair: Sequence[str]) -> str:
    return "__".join(pair)

"""Groups of words that translate each other across all editions of a verse."""

from collections.abc import Iterable, Mapping

import numpy as np
from scipy.sparse import coo_array

from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sentence import ONE
from lexweave.compiling import compiled
from lexweave.ragged import Array
from lexweave.text.numbered import Text

ROUNDS = 6
SUPPORT = 0.3
"""A token is in a group if that holds a partner for it in this share of its edition's pairs."""
ALONE = -1


def group_tokens(texts: Mapping[str, Text], posteriors: Iterable[Posteriors]) -> dict[str, Array]:
    """For each edition, a group number or `ALONE` for each token."""
    sizes = [len(text.tokens.values) for text in texts.values()]
    starts = dict(zip(texts, np.cumsum([0, *sizes]), strict=False))
    ends, weights = [np.empty((2, 0), np.int64)], [np.empty(0, np.uint8)]
    pairs_of_verse = {name: np.zeros(len(text.ids)) for name, text in texts.items()}
    for pair in posteriors:
        tokens = pair.links.tokens([texts[name] for name in pair.editions])
        ends.append(np.array(tokens) + [[starts[name]] for name in pair.editions])
        weights.append(pair.agreed)
        for name in pair.editions:
            pairs_of_verse[name][texts[name].ids.searchsorted(pair.links.verses)] += 1
    one_way = coo_array(
        (np.concatenate(weights) / np.float32(ONE), tuple(np.hstack(ends))), (sum(sizes),) * 2
    )
    graph = (one_way + one_way.T).tocsr()
    most = [np.repeat(pairs_of_verse[name], text.tokens.lengths) for name, text in texts.items()]
    groups = _propagate(graph.indptr, graph.indices, graph.data, SUPPORT * np.concatenate(most))
    groups[np.bincount(groups)[groups] < 2] = ALONE
    return dict(zip(texts, np.split(groups, np.cumsum(sizes)[:-1]), strict=True))


@compiled
def _propagate(starts: Array, neighbours: Array, weights: Array, needed: Array) -> Array:
    """Weighted label propagation, after which a token with too little support stands alone."""
    count = len(needed)
    labels, support, totals = np.arange(count), np.zeros(count), np.zeros(count)
    for _ in range(ROUNDS):
        for node in range(count):
            support[node] = 0
            for edge in range(starts[node], starts[node + 1]):
                totals[labels[neighbours[edge]]] += weights[edge]
            for edge in range(starts[node], starts[node + 1]):
                label = labels[neighbours[edge]]
                if totals[label] > support[node]:
                    labels[node], support[node] = label, totals[label]
                totals[label] = 0
    return np.where(support >= needed, labels, count + np.arange(count))

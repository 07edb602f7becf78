"""From a score matrix to links."""

from collections.abc import Iterable, Sequence

import numpy as np

from lexweave.alignment.methods import METHODS, Method
from lexweave.alignment.scores import load_scores
from lexweave.links.directed import Directed
from lexweave.links.links import Links
from lexweave.links.symmetrise import Heuristic, add_final, grow_diag, symmetrise
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath

SHORTEST_ROW = 10


def mutual_argmax(scores: Array, initial: Array) -> Array:
    """The initial links, and each cell that is the best of both its row and its column."""
    return initial | (_row_best(scores) & _row_best(scores.T).T & (scores > 0))


def tgdfa(probabilities: Array, initial: Array, alpha: float) -> Array:
    """Thresholding GDFA (Imani et al. 2022, section 3.1.4); with `initial` links, TGDFA+orig."""
    forward = _row_best(probabilities) & _above_threshold(probabilities, alpha)
    backward = (_row_best(probabilities.T) & _above_threshold(probabilities.T, alpha)).T
    links = forward & backward
    candidates = forward | backward | initial
    grow_diag(links, candidates, True)
    add_final(links, candidates, True)
    return links


def _row_best(scores: Array) -> Array:
    return np.arange(scores.shape[1]) == scores.argmax(1)[:, None]


def _above_threshold(probabilities: Array, alpha: float) -> Array:
    """Equation 5. The softmax of probabilities is so flat that no cell of a row of four could pass,
    so short rows are filled up with zeros."""
    length = max(probabilities.shape[1], SHORTEST_ROW)
    weights = np.exp(probabilities)
    totals = weights.sum(1, keepdims=True) + length - probabilities.shape[1]
    return weights / totals > alpha / length


def decode(
    method: Method, scores: Iterable[tuple[str, Array]], directed: Directed, alpha: float
) -> Links:
    """Every decoder but plain TGDFA adds to eflomal's links, under the method's heuristic."""
    thresholded = method.decoder != "argmax"
    bilingual = symmetrise(directed, Heuristic.named(method.heuristic))
    verses, found = [], []
    for verse, flat in scores:
        row = int(directed.verses.searchsorted(verse))
        matrix = flat.reshape(len(directed.reverse[row]), len(directed.forward[row]))
        initial = np.zeros(matrix.shape, bool)
        if method.decoder != "tgdfa":
            initial[bilingual.first[row], bilingual.second[row]] = True
        cells = tgdfa(matrix, initial, alpha) if thresholded else mutual_argmax(matrix, initial)
        verses.append(verse)
        found.append(cells.nonzero())
    first, second = (Ragged.from_rows([ends[side] for ends in found], np.int16) for side in (0, 1))
    return Links(np.array(verses, str), first, second)


def links_between(
    pair: Sequence[str], bilingual: StrPath, scores: Sequence[StrPath], method: str, alpha: float
) -> Links:
    """From stored files. eflomal's own methods have no `scores`."""
    directed = Directed.load(bilingual).starting_from(pair[0])
    if not METHODS[method].on_graphs:
        return symmetrise(directed, Heuristic.named(METHODS[method].heuristic))
    return decode(METHODS[method], load_scores(scores, pair), directed, alpha)

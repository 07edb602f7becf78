"""Evidence from a pretrained encoder: how near two words' vectors are."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.translation.sparse import Pairs, cells
from lexweave.translation.task import Task, remembered
from lexweave.translation.weave.safety import confirmed_by_pivots
from lexweave.translation.word_vectors import NOT_EMBEDDED

NEAREST, FOUND = 8, 4
ROWS_AT_ONCE = 2000
LEAD_GRADES = (0.02, 0.05, 0.1, 0.2)


class Nearest(NamedTuple):
    """For each source, the nearest targets of its POS, in order; -1 and 0 where there are none."""

    targets: Array
    cosines: Array


@remembered
def vectors(task: Task) -> Array:
    """Of the sources: centred, which takes the language out, and of length 1. Names have zeros."""
    graph = task.graph
    embedded = graph.pos_names[graph.pos[task.sources]] != NOT_EMBEDDED
    words, places = np.unique(graph.spelling[task.sources[embedded]], return_inverse=True)
    distinct = task.embed(words.tolist()).astype(np.float32)
    distinct -= distinct.mean(0)
    distinct /= np.linalg.norm(distinct, axis=1, keepdims=True) + 1e-9
    found = np.zeros((len(task.sources), distinct.shape[1]), np.float32)
    found[embedded] = distinct[places]
    return found


@remembered
def nearest(task: Task) -> Nearest:
    left, right = vectors(task), vectors(task.reversed())
    found = Nearest(np.full((len(left), NEAREST), -1), np.zeros((len(left), NEAREST), np.float32))
    source_pos, target_pos = task.graph.pos[task.sources], task.graph.pos[task.targets]
    for pos in np.intersect1d(source_pos[left.any(1)], target_pos):
        sources, targets = np.flatnonzero(source_pos == pos), np.flatnonzero(target_pos == pos)
        among, count = right[targets].T, min(NEAREST, len(targets))
        for rows in np.array_split(sources, len(sources) // ROWS_AT_ONCE + 1):
            cosines = left[rows] @ among
            for rank in range(count):
                best = np.arange(len(rows)), cosines.argmax(1)
                found.targets[rows, rank], found.cosines[rows, rank] = (
                    targets[best[1]],
                    cosines[best],
                )
                cosines[best] = -np.inf
    return found


def find(task: Task) -> csr_array:
    targets = nearest(task).targets[:, :FOUND]
    return cells(1, np.nonzero(targets >= 0)[0], targets[targets >= 0], task.shape)


def cosines(task: Task, pairs: Pairs) -> Array:
    left, right = vectors(task), vectors(task.reversed())
    parts = np.array_split(np.arange(len(pairs.rows)), len(pairs.rows) // ROWS_AT_ONCE + 1)
    return np.concatenate(
        [np.vecdot(left[pairs.rows[part]], right[pairs.columns[part]]) for part in parts]
    )


def columns(task: Task, pairs: Pairs, cosine: Array) -> dict[str, Array]:
    found = nearest(task)
    targets, near = found.targets[pairs.rows], found.cosines[pairs.rows]
    known = targets[:, 0] >= 0
    is_near = targets == pairs.columns[:, None]
    return {
        "encoder_near": is_near @ (1 / np.arange(1, NEAREST + 1)),
        "encoder_gap": 4 * (near[:, 0] - cosine),
        "encoder_lead": 4 * (cosine - near.mean(1)),
        "encoder_safety": _safety(task)[pairs.rows] * is_near[:, 0],
        "encoder_agreement": agreement(task) * known,
    }


def _first_choices(task: Task) -> Pairs:
    targets = nearest(task).targets[:, 0]
    return Pairs(np.flatnonzero(targets >= 0), targets[targets >= 0])


@remembered
def _safety(task: Task) -> Array:
    """For each source, how often pivots confirm a nearest word that stands out as its own does."""
    pairs, near = _first_choices(task), nearest(task).cosines
    is_mutual = nearest(task.reversed()).targets[pairs.columns, 0] == pairs.rows
    grades = 2 * np.digitize((near[:, 0] - near.mean(1))[pairs.rows], LEAD_GRADES) + is_mutual
    shares = confirmed_by_pivots(task, pairs, grades, 2 * len(LEAD_GRADES) + 2)
    return np.bincount(pairs.rows, shares[grades], len(task.sources))


@remembered
def agreement(task: Task) -> float:
    """How often pivots confirm a source's nearest word."""
    pairs = _first_choices(task)
    return confirmed_by_pivots(task, pairs, np.zeros(len(pairs.rows), int), 1).item()

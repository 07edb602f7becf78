"""Evidence from spelling: cognates of the source itself, and of its translations."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from anyascii import anyascii
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from lexweave.dictionaries.graph import Graph
from lexweave.ragged import Array, Ragged
from lexweave.translation.sparse import (
    Pairs,
    cells,
    rank_within,
    row_of_cell,
    top_product,
    unit_rows,
    with_values,
)
from lexweave.translation.task import Task, pivots, remembered
from lexweave.translation.weave.respelling import respell
from lexweave.translation.weave.safety import confirmed_by_pivots
from lexweave.translation.weave.walks import first_step, last_step

SEED_SIMILARITY, MOST_SEEDS = 0.4, 12_000
COGNATES, COGNATE_COSINE = 2, 0.45
COMMONEST_GRAM = 400
"""A letter sequence that more targets have is too common to look cognates up by."""
LIKENESS_GRADES, LENGTH_GRADES = (0.6, 0.7, 0.8, 0.9, 0.999), (5, 7, 10)
GRADES = (len(LIKENESS_GRADES) + 1) * (len(LENGTH_GRADES) + 1)
MOST_NEIGHBOURS = 8
GRAM_SLOTS = 2**21 - 9

_NOT_ALPHANUMERIC = re.compile("[^a-z0-9]")


@lru_cache(maxsize=1)
def folded(graph: Graph) -> Array:
    """Each entry in lower-case ASCII letters, so that accents and scripts do not hide a cognate."""
    plain = (word if word.isascii() else anyascii(word) for word in graph.spelling)
    return np.array([_NOT_ALPHANUMERIC.sub("", word.lower()) or "0" for word in plain], object)


@lru_cache(maxsize=1)
def shapes(graph: Graph) -> Array:
    """For each entry: its length, its number of spaces, and whether it begins with a capital."""
    return np.array(
        [(len(w), w.count(" "), unicodedata.category(w[0]) == "Lu") for w in graph.spelling],
        np.int32,
    )


@lru_cache(maxsize=1)
def _entry_grams(graph: Graph) -> csr_array:
    return _grams(folded(graph), graph.pos)


def similarity(
    first: Array, second: Array, measure: Callable[..., Any] = Levenshtein.normalized_similarity
) -> Array:
    return cpdist(first, second, scorer=measure, dtype=np.float32)


def respelt_like(task: Task, nodes: Array, pairs: Pairs) -> Array:
    """The nodes' words, rewritten by the changes seen in the likest of their pairs with targets."""
    words, others = (folded(task.graph)[side] for side in (nodes, task.targets))
    alike = similarity(words[pairs.rows], others[pairs.columns])
    seeds = pairs.take((alike >= SEED_SIMILARITY) & (rank_within(pairs.rows, alike) == 0))
    seeds = seeds.take(np.random.default_rng(0).permutation(len(seeds.rows))[:MOST_SEEDS])
    kinds = task.graph.pos[nodes]
    return np.array(respell(words, kinds, seeds.rows, others[seeds.columns]), object)


@remembered
def respelt(task: Task) -> Array:
    """The sources, rewritten by the changes seen in pairs that a pivot and their spelling join."""
    pairs = Pairs.of(top_product(first_step(task), last_step(task.reversed()).T, 3))
    return respelt_like(task, task.sources, pairs)


def _grams(words: Sequence[str] | Array, kinds: Array) -> csr_array:
    """Words by their sequences of three letters. Those of two parts of speech never match."""
    lengths = np.array([*map(len, words)]) + 1
    letters = np.frombuffer(f" {' '.join(words)}  ".encode(), np.uint8).astype(np.int64)
    rows = np.repeat(np.arange(len(words)), lengths)
    grams = kinds[rows] << 21 | letters[:-2] << 14 | letters[1:-1] << 7 | letters[2:]
    inside = letters[1:-1] != ord(" ")
    slots = grams[inside] * 2654435761 % GRAM_SLOTS
    return cells(1, rows[inside], slots, (len(words), GRAM_SLOTS))


def _nearest(task: Task, queries: csr_array) -> csr_array:
    targets = _entry_grams(task.graph)[task.targets]
    holders = np.bincount(targets.indices, minlength=GRAM_SLOTS)
    rarity = np.log((len(task.targets) + 2) / (holders + 1))
    queries, targets = (
        unit_rows(with_values(side, side.data * rarity[side.indices]))
        for side in (queries, targets)
    )
    rare = with_values(targets, targets.data * (holders[targets.indices] <= COMMONEST_GRAM))
    return top_product(queries, rare.T, COGNATES, COGNATE_COSINE / 2)


def cognates_of(task: Task, nodes: Array, respelt: Array) -> tuple[Pairs, Array]:
    """The pairs of these nodes with the targets that are spelt most alike, and their likeness."""
    pairs = Pairs.of(_nearest(task, _grams(respelt, task.graph.pos[nodes])))
    alike = similarity(respelt[pairs.rows], folded(task.graph)[task.targets[pairs.columns]])
    return pairs.take(alike >= LIKENESS_GRADES[0]), alike[alike >= LIKENESS_GRADES[0]]


@remembered
def _cognates(task: Task) -> tuple[Pairs, Array]:
    return cognates_of(task, task.sources, respelt(task))


def find_cognates(task: Task) -> csr_array:
    return cells(1, *_cognates(task)[0], task.shape)


def grades(task: Task, nodes: Array, likeness: Array) -> Array:
    """By likeness and by length, since short words are often alike by chance."""
    length = np.digitize(shapes(task.graph)[nodes, 0], LENGTH_GRADES)
    return np.digitize(likeness, LIKENESS_GRADES) * (len(LENGTH_GRADES) + 1) + length


@remembered
def safety(task: Task) -> Array:
    """By grade, how often pivots confirm the cognates of these two languages."""
    pairs, alike = _cognates(task)
    return confirmed_by_pivots(task, pairs, grades(task, task.sources[pairs.rows], alike), GRADES)


def find_neighbours_cognates(task: Task) -> csr_array:
    found = _nearest(task, _neighbours(task) @ _entry_grams(task.graph))
    best, _ = neighbour_similarity(task, Pairs(row_of_cell(found), found.indices))
    return with_values(found, best >= 0.7)


@remembered
def _neighbours(task: Task) -> csr_array:
    every = pivots(task)
    return with_values(every, rank_within(row_of_cell(every), every.data) < MOST_NEIGHBOURS)


def neighbour_similarity(task: Task, pairs: Pairs) -> tuple[Array, Array]:
    """How like the target the source's translations are spelt: the most, and the mean."""
    words, neighbours = folded(task.graph), _neighbours(task)
    around = Ragged(neighbours.indices, neighbours.indptr).take(pairs.rows)
    targets = task.targets[pairs.columns[around.row_of_value]]
    alike, starts = similarity(words[around.values], words[targets]), around.offsets[:-1]
    return np.maximum.reduceat(alike, starts), np.add.reduceat(alike, starts) / around.lengths

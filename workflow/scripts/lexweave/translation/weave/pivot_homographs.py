"""Paths through a word to which two dictionaries give different parts of speech."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.translation.distance import at_distance_two
from lexweave.translation.sparse import Pairs, row_of_cell, top_product, with_values
from lexweave.translation.task import Task
from lexweave.translation.weave.corpus import listed

FOUND = 3


def _word_pairs(task: Task, pairs: Pairs) -> Array:
    word = task.graph.word.astype(np.int64)
    return word[task.sources[pairs.rows]] << 32 | word[task.targets[pairs.columns]]


def _are_new(task: Task, pairs: Pairs) -> Array:
    """Whether no pivot joins the two words in any of their parts of speech."""
    return ~np.isin(_word_pairs(task, pairs), _word_pairs(task, Pairs.of(at_distance_two(task))))


def find(task: Task) -> csr_array:
    found = top_product(listed(task), listed(task.reversed()).T, FOUND)
    return with_values(found, _are_new(task, Pairs(row_of_cell(found), found.indices)))


def strength(task: Task, pairs: Pairs) -> Array:
    return pairs.dots(listed(task), listed(task.reversed())) * _are_new(task, pairs)

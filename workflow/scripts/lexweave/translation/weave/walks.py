"""Random walks on the graph, which discount the paths through ambiguous words."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.translation.sparse import row_of_cell, top_product, with_values
from lexweave.translation.task import Task, remembered

WIDEST = 40
"""How many of the likeliest ends of a walk are followed up."""


def shared_by_language(matrix: csr_array, language: Array) -> csr_array:
    """Scaled so that each row's cells in any one language sum to 1. Columns go by language."""
    matrix.sort_indices()
    keys = row_of_cell(matrix) * (language.max() + 1) + language[matrix.indices]
    groups = np.cumsum(np.diff(keys, prepend=keys[:1]) != 0)
    return with_values(matrix, matrix.data / np.bincount(groups, matrix.data)[groups])


def steps(task: Task) -> csr_array:
    """The chance of each translation of an entry, given the language to go to."""
    if "steps" not in task.memory:
        task.memory["steps"] = shared_by_language(task.adjacency, task.graph.language)
    return task.memory["steps"]


@remembered
def first_step(task: Task) -> csr_array:
    """Sources by nodes."""
    return steps(task)[task.sources]


@remembered
def last_step(task: Task) -> csr_array:
    """Sources by nodes: the chance of arriving at the source from there."""
    return steps(task)[:, task.sources].T.tocsr()


@remembered
def two_steps(task: Task) -> csr_array:
    return top_product(first_step(task), steps(task), WIDEST)


@remembered
def three_steps(task: Task) -> csr_array:
    return top_product(two_steps(task), steps(task), WIDEST)

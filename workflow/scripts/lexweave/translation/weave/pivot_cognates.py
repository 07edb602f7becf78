"""Paths whose second step no dictionary has: from a source's translation to its cognate."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.translation.sparse import Pairs, cells, row_of_cell, top_product, with_values
from lexweave.translation.task import Task, pivots, remembered
from lexweave.translation.weave import spelling
from lexweave.translation.weave.safety import confirmed_shares
from lexweave.translation.weave.walks import first_step

FOUND = 8


@remembered
def cognates(task: Task) -> tuple[csr_array, csr_array]:
    """Nodes by targets, for the sources' translations: the likeness of their cognates, and how
    often the dictionaries of those two languages list such cognates."""
    graph, found = task.graph, []
    around = np.unique(pivots(task).indices)
    for language in np.unique(graph.language[around]):
        nodes = graph.nodes_of(graph.languages[language])
        listed = task.adjacency[nodes][:, task.targets]
        respelt = spelling.respelt_like(task, nodes, Pairs.of(listed))
        pairs, likeness = spelling.cognates_of(task, nodes, respelt)
        grades = spelling.grades(task, nodes[pairs.rows], likeness)
        checked = np.diff(listed.indptr)[pairs.rows] > 0
        safety = confirmed_shares(grades, pairs.values(listed) > 0, checked, spelling.GRADES)
        found.append((nodes[pairs.rows], pairs.columns, likeness, safety[grades]))
    rows, columns, likeness, safety = map(np.concatenate, zip(*found, strict=True))
    shape = len(graph.language), len(task.targets)
    return cells(likeness, rows, columns, shape), cells(safety, rows, columns, shape)


def find(task: Task) -> csr_array:
    return top_product(first_step(task), cognates(task)[1], FOUND)


def columns(task: Task, pairs: Pairs) -> dict[str, Array]:
    likeness, safety = cognates(task)
    # A pivot that the other dictionary lacks is likelier to have its cognate as a translation.
    unlisted = task.adjacency[:, task.targets].sum(1) == 0
    lacking = with_values(safety, safety.data * unlisted[row_of_cell(safety)])
    return {
        "pivot_likeness": pairs.dots(pivots(task), likeness.T.tocsr()),
        "pivot_safety": pairs.dots(pivots(task), safety.T.tocsr()),
        "pivot_safety_share": pairs.dots(first_step(task), safety.T.tocsr()),
        "pivot_unlisted": pairs.dots(pivots(task), lacking.T.tocsr()),
    }

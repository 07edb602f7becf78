"""How far one kind of evidence can be trusted for a pair of languages, as the pivots show it."""

import numpy as np

from lexweave.ragged import Array
from lexweave.translation.distance import at_distance_two
from lexweave.translation.sparse import Pairs
from lexweave.translation.task import Task, remembered

PRESUMED_WRONG = 5
"""So many wrong pairs are added to each grade, and so a few right ones prove nothing."""


@remembered
def pivot_partners(task: Task) -> Array:
    """For each source, the number of targets that a pivot leads to."""
    return np.diff(at_distance_two(task).indptr)


def confirmed_shares(grades: Array, confirmed: Array, checked: Array, count: int) -> Array:
    """For each of `count` grades of evidence, the share of its checked pairs that is confirmed."""
    right, seen = (np.bincount(grades[some], minlength=count) for some in (confirmed, checked))
    return right / (seen + PRESUMED_WRONG)


def confirmed_by_pivots(task: Task, found: Pairs, grades: Array, count: int) -> Array:
    """Pivots can check a pair if both its words have a path to some word."""
    checked = pivot_partners(task)[found.rows] * pivot_partners(task.reversed())[found.columns] > 0
    return confirmed_shares(grades, found.values(at_distance_two(task)) > 0, checked, count)

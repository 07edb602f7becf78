"""One-time inverse consultation (Tanaka and Umemura 1994), the baseline of the TIAD tasks."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lexweave.ragged import Array
from lexweave.translation.distance import at_distance_two
from lexweave.translation.sparse import Pairs, with_values
from lexweave.translation.task import Task, pivots

THRESHOLD = 0.5


def consult(task: Task, pairs: Pairs) -> Iterator[tuple[str, Array, Array]]:
    """For each pivot language: the Dice coefficient of each pair's translations into it, and
    whether both ends have any."""
    language = task.graph.language
    sides = pivots(task), pivots(task.reversed())
    for number in np.intersect1d(language[sides[0].indices], language[sides[1].indices]):
        left, right = (with_values(side, language[side.indices] == number) for side in sides)
        first, second = np.diff(left.indptr)[pairs.rows], np.diff(right.indptr)[pairs.columns]
        dice = 2 * pairs.dots(left, right) / np.maximum(first + second, 1)
        yield task.graph.languages[number], dice, (first > 0) & (second > 0)


def otic(task: Task) -> dict[str, pd.DataFrame]:
    """A dictionary for each pivot language."""
    pairs = Pairs.of(at_distance_two(task))
    nothing = task.frame(pairs).assign(confidence=0.0, accepted=False)
    return {
        f"otic-{pivot}": task.frame(pairs.take(dice > 0)).assign(
            confidence=dice[dice > 0], accepted=dice[dice > 0] >= THRESHOLD
        )
        for pivot, dice, _ in consult(task, pairs)
    } or {"otic-none": nothing}

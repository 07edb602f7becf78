"""What the lengths of sentences say about whether two texts are in step. They prove nothing."""

from collections.abc import Callable, Sequence

import numpy as np

from lexweave.ragged import Array

FARTHEST_SHIFT = 12
SHIFT_EVIDENCE, SHIFT_COST = 25.0, 0.3
"""A stretch is out of step if its lengths gain so much, less so much a line, by being moved."""
SPREAD, WORST_SCORE = 0.2, -4.0
LEAST_CORRELATION, CORRELATED_LINES = 0.15, 100
SHORTEST_SENTENCE = 20
"""The lengths of words and labels show nothing."""
CHECKED_ROWS = 50_000

Place = Callable[[int], str]
"""From a row to its file and line."""


def length_scores(ratios: Array) -> Array:
    """From log length ratios to log-likelihoods of being translations; above 0 speaks for it."""
    likelihood = -2.5 * np.log1p((ratios / SPREAD) ** 2 / 4)
    return np.nan_to_num(np.maximum(likelihood, WORST_SCORE) + 1)


def oddity(lengths: Sequence[int], first: Sequence[int], place: Place, first_place: Place) -> str:
    """Where a text seems to be out of step with the first, if anywhere."""
    rows = min(len(lengths), len(first), CHECKED_ROWS)
    counted = np.array([lengths[:rows], first[:rows]], float)
    logs = np.log(np.where(counted > 0, counted, np.nan))
    both = logs[:, ~np.isnan(logs).any(0)]
    if not both.size or np.median(both, 1).max() < np.log(SHORTEST_SENTENCE):
        return ""
    if found := _find_shift(logs[0] - np.median(both[0] - both[1]), logs[1]):
        row, shift = found
        return (
            f"{place(row + shift)}: from about here the text seems out of step by {abs(shift)}, "
            f"and this line to translate {first_place(row)}"
        )
    telling = both.shape[1] >= CORRELATED_LINES and both.std(1).min() > 0.25
    if telling and np.corrcoef(both)[0, 1] < LEAST_CORRELATION:
        return (
            f"{place(0)} and on: the lengths of the sentences have nothing to do with those of "
            f"{first_place(0)} and on, so they seem to be other texts, or in another order"
        )
    return ""


def _find_shift(logs: Array, first: Array) -> tuple[int, int] | None:
    """The row from which the texts most clearly fall out of step, and by how many rows."""
    found, most, stated = None, SHIFT_EVIDENCE, length_scores(logs - first)
    for shift in range(-FARTHEST_SHIFT, FARTHEST_SHIFT + 1):
        rows = np.arange(max(0, -shift), min(len(logs), len(logs) - shift))
        moved = length_scores(logs[rows + shift] - first[rows])
        sums = np.concatenate([[0], np.cumsum(moved - stated[rows] - SHIFT_COST)])
        rises = sums - np.minimum.accumulate(sums)
        stop = rises.argmax()
        begin = sums[: stop + 1].argmin()
        # Unrelated lines may fit better when moved, but they still do not fit.
        if rises[stop] > most and moved[begin:stop].mean() > -SHIFT_COST:
            most, found = rises[stop], (int(rows[begin]), shift)
    return found

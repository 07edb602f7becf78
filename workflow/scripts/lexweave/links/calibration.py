"""Whether a confidence means what it says."""

import numpy as np

from lexweave.ragged import Array

BINS = 10


def reliability(confidence: Array, correct: Array) -> tuple[Array, Array, Array]:
    """For each tenth of the scale that has cases: mean confidence, share correct, and count."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    counts = np.bincount(bins, minlength=BINS)
    stated, found = (
        np.bincount(bins, values, BINS)[counts > 0] / counts[counts > 0]
        for values in (confidence, correct)
    )
    return stated, found, counts[counts > 0]


def calibration_curve(scores: Array, correct: Array, prior_cases: int = 0) -> Array:
    """Two rising rows for `np.interp`: scores, and the share of such cases that were correct.

    In each tenth of the scale, so many `prior_cases` say that the score is right as it is.
    """
    stated, found, counts = reliability(scores, correct)
    found += (stated - found) * prior_cases / (counts + prior_cases)
    curve = np.array([[0, *stated, 1], [0, *found, 1]], np.float32)
    curve[1] = 0.99 * np.maximum.accumulate(curve[1]) + 0.01 * curve[0]
    return curve


def calibration_error(confidence: Array, correct: Array) -> float:
    """The mean gap between the two, over cases (expected calibration error)."""
    stated, found, counts = reliability(confidence, correct)
    return float(np.abs(stated - found) @ counts / max(counts.sum(), 1))

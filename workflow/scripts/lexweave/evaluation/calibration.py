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


def calibration_error(confidence: Array, correct: Array) -> float:
    """The mean gap between the two, over cases (expected calibration error)."""
    stated, found, counts = reliability(confidence, correct)
    return float(np.abs(stated - found) @ counts / max(counts.sum(), 1))

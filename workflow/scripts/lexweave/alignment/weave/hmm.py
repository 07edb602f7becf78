"""The HMM of Vogel et al. (1996), with the empty word of Och and Ney (2003): its posteriors.

Rows are padded to whole SIMD vectors and indexed with unsigned numbers, or numba's loops would run
one number at a time.
"""

import numpy as np
from numba import njit
from numba.np.unsafe.ndarray import to_fixed_tuple

from lexweave.compiling import subroutine
from lexweave.ragged import Array

REACH = 7
"""Jumps up to so far have their own probabilities. One more number is spread over all positions."""
TAPS = 2 * REACH + 1
VECTOR = 8
F, U = np.float32, np.uintp


def first_jumps() -> Array:
    jumps = np.append(0.6 ** np.abs(np.arange(TAPS) - REACH - 1), 1.5)
    return (jumps / jumps.sum()).astype(F)


@subroutine
def padded(sources: int) -> np.uintp:
    """The width of a row: the start state, then a state for each source token."""
    return U((sources + VECTOR) // VECTOR * VECTOR)


def workspace(longest: int) -> Array:
    return np.zeros((6, (longest + 1) * (longest + 3 * VECTOR)), F)


@njit(inline="always", fastmath=True)
def _near(row: Array, at: np.uintp, taps: tuple[float, ...]) -> np.float32:
    """Written out, since a loop over a tuple is ten times as slow."""
    return (
        (taps[0] * row[at] + taps[1] * row[at + U(1)] + taps[2] * row[at + U(2)])
        + (taps[3] * row[at + U(3)] + taps[4] * row[at + U(4)] + taps[5] * row[at + U(5)])
        + (taps[6] * row[at + U(6)] + taps[7] * row[at + U(7)] + taps[8] * row[at + U(8)])
        + (taps[9] * row[at + U(9)] + taps[10] * row[at + U(10)] + taps[11] * row[at + U(11)])
        + (taps[12] * row[at + U(12)] + taps[13] * row[at + U(13)] + taps[14] * row[at + U(14)])
    )


@subroutine
def posteriors(
    cells: Array, empty: Array, sources: int, jumps: Array, work: Array, counts: Array
) -> None:
    """Turn `cells` from emissions into posteriors, and add the expected jumps to any `counts`.

    There is a row for each target token, and `empty` has its emission by the empty word.
    """
    targets, width, margin = len(empty), padded(sources), U(REACH + 1)
    stride = width + margin + margin
    scale, held, reached, after, pull, norms = work[0], work[1], work[2], work[3], work[4], work[5]
    taps, far = to_fixed_tuple(jumps, TAPS), jumps[TAPS] / F(sources)
    mirrored = taps[::-1]
    for state in range(np.int64(width)):
        total = jumps[TAPS]
        for tap in range(max(0, REACH + 1 - state), min(TAPS, sources + 2 + REACH - state)):
            total += jumps[tap]
        scale[state] = 1 / total

    for s in range(stride * U(targets + 1)):
        held[s] = 0
    held[margin] = total = scale[0]
    norm = F(1)
    for target in range(U(targets)):
        before, row = target * stride, target * width
        spread, stay = far * total, empty[target] * norm
        for s in range(width):
            arriving = spread + _near(held, before + s + U(1), mirrored)
            reached[row + s] = arriving * cells[row + s] * norm
        total = F(0)
        for s in range(width):
            mass = reached[row + s] * scale[s] + stay * held[before + margin + s]
            held[before + stride + margin + s] = mass
            total += mass
        norms[target], norm = norm, F(1) / total

    total = F(0)
    for s in range(width):
        to_end = sources + 1 - np.int64(s)
        after[s] = far + (jumps[REACH + to_end] if 0 < to_end <= REACH else F(0))
        total += after[s] * held[U(targets) * stride + margin + s]
    for s in range(width):
        after[s] *= scale[s] / total
    for s in range(stride):
        pull[s] = 0
    for step in range(targets):
        last = U(targets - 1 - step)
        row, norm, total = last * width, norms[last], F(0)
        for s in range(width):
            mass = after[s] * cells[row + s] * norm
            pull[margin + s] = mass
            total += mass
            cells[row + s] = reached[row + s] * after[s]
        spread, stay = far * total, empty[last] * norm
        for s in range(width):
            after[s] = (spread + _near(pull, s + U(1), taps)) * scale[s] + stay * after[s]
        for s in range(width if len(counts) else U(0)):
            mass = held[last * stride + margin + s]
            counts[TAPS] += mass * spread
            for tap in range(TAPS):
                counts[tap] += mass * jumps[tap] * pull[s + U(1 + tap)]

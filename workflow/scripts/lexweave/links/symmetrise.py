"""The symmetrisation heuristics of Koehn et al. (2005), as fast_align's atools defines them."""

from enum import IntEnum

import numpy as np

from lexweave.compiling import compiled
from lexweave.links.directed import UNLINKED, Directed
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged


class Heuristic(IntEnum):
    INTERSECTION = 0
    UNION = 1
    GROW_DIAG = 2
    GDF = 3
    """grow-diag-final"""
    GDFA = 4
    """grow-diag-final-and"""

    @classmethod
    def named(cls, name: str) -> "Heuristic":
        return cls[name.upper().replace("-", "_")]


@compiled
def grow_diag(links: Array, candidates: Array, between_aligned: bool) -> None:
    """Add to `links`, until none is left, each candidate that touches a link.

    atools adds one only if it has a word without a link; `between_aligned` lifts that condition.
    """
    row_aligned, column_aligned = links.sum(1) > 0, links.sum(0) > 0
    rows, columns = np.nonzero(candidates & ~links)
    growing = True
    while growing:
        growing = False
        for i, j in zip(rows, columns):  # noqa: B905 (numba has no `strict`)
            if links[i, j] or (row_aligned[i] and column_aligned[j] and not between_aligned):
                continue
            if links[max(i - 1, 0) : i + 2, max(j - 1, 0) : j + 2].any():
                links[i, j] = row_aligned[i] = column_aligned[j] = growing = True


@compiled
def add_final(links: Array, candidates: Array, both_unaligned: bool) -> None:
    """Add to `links` each candidate of which one word, or both, has no link yet."""
    row_aligned, column_aligned = links.sum(1) > 0, links.sum(0) > 0
    for i, j in zip(*np.nonzero(candidates)):  # noqa: B905
        if int(row_aligned[i]) + int(column_aligned[j]) <= (0 if both_unaligned else 1):
            links[i, j] = row_aligned[i] = column_aligned[j] = True


@compiled
def symmetrise_cells(forward: Array, reverse: Array, heuristic: Heuristic) -> Array:
    """Combine two Boolean matrices of one sentence pair."""
    if heuristic == Heuristic.UNION:
        return forward | reverse
    links: Array = forward & reverse
    if heuristic != Heuristic.INTERSECTION:
        grow_diag(links, forward | reverse, False)
    if heuristic in (Heuristic.GDF, Heuristic.GDFA):
        add_final(links, forward, heuristic == Heuristic.GDFA)
        add_final(links, reverse, heuristic == Heuristic.GDFA)
    return links


def symmetrise(directed: Directed, heuristic: Heuristic) -> Links:
    forward, reverse = directed.forward, directed.reverse
    first, second, offsets = _symmetrise_verses(
        forward.values, forward.offsets, reverse.values, reverse.offsets, heuristic
    )
    return Links(directed.verses, Ragged(first, offsets), Ragged(second, offsets))


@compiled
def _symmetrise_verses(
    forward: Array,
    second_offsets: Array,
    reverse: Array,
    first_offsets: Array,
    heuristic: Heuristic,
) -> tuple[Array, Array, Array]:
    first = np.empty(len(forward) + len(reverse), np.int16)
    second = np.empty_like(first)
    offsets = np.zeros(len(first_offsets), np.int64)
    for verse in range(len(offsets) - 1):
        of_second = forward[second_offsets[verse] : second_offsets[verse + 1]]
        of_first = reverse[first_offsets[verse] : first_offsets[verse + 1]]
        cells = np.zeros((2, len(of_first), len(of_second)), np.bool_)
        for j, i in enumerate(of_second):
            cells[0, i, j] |= i != UNLINKED
        for i, j in enumerate(of_first):
            cells[1, i, j] |= j != UNLINKED
        links = symmetrise_cells(cells[0], cells[1], heuristic)
        end = offsets[verse]
        for i in range(len(of_first)):
            for j in range(len(of_second)):
                if links[i, j]:
                    first[end], second[end] = i, j
                    end += 1
        offsets[verse + 1] = end
    return first[: offsets[-1]].copy(), second[: offsets[-1]].copy(), offsets

"""Links with no gold. Votes give each cell a core score, and words with no partner of their own
join a neighbour's links. A style says how readily they do."""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.grid import Bounds
from lexweave.alignment.weave.hmm import F
from lexweave.alignment.weave.word_statistics import Statistic
from lexweave.alignment.weave.words import Key
from lexweave.compiling import vectorised
from lexweave.links.links import Links
from lexweave.ragged import Array

BOUND, FREE = 0.45, 0.15
"""A token whose best core score is this high has its own partner; this low, it has none."""
EDGE = 0.3
"""A word leans on the next if it closes clauses less often than this; likewise backwards."""
CONJUNCTION = 3.0
"""A word that opens clauses more often than this joins them, and leans on nothing."""
BOTH_JOINED = 0.5
FAINT = 0.02
STRENGTHS = (0.3, 0.6, 0.8, 1.0, 1.2, 1.6)
"""A link's strength is its score plus its core score, less `DOUBT` / voters of that."""
DOUBT = 0.36


class Style(NamedTuple):
    damping: float
    """Added to a row's and a column's votes before they divide a cell's."""
    one_way: float
    """The weight of a free token's own choice of a partner."""
    lean: float
    near: float
    """How much of a neighbour's links a free token takes if it leans that way, and in any case."""
    chain: float
    """What is left of that after each further free token."""
    translated: float
    """A word does not lean if it is translated more often than this."""
    gap: float
    """The score between two runs of free tokens that the same links enclose."""
    threshold: float
    calibration: tuple[float, ...]
    """The share of links that were right on dev data, at each of `STRENGTHS`."""

    def links(self, evidence: Evidence) -> Links:
        core, whole = scores(evidence, self)
        cells = np.flatnonzero(whole > self.threshold)
        trust = 1 - DOUBT / evidence.voters[evidence.grid.places(cells)[0]]
        strength = (np.minimum(whole[cells], 1) + core[cells]) * trust
        return evidence.grid.links(
            cells, np.interp(strength, STRENGTHS, self.calibration).astype(F)
        )


STYLES = {
    "tight": Style(
        0.57, 0.22, 0.8, 0.05, 0.4, 0.78, 0.0, 0.3, (0.45, 0.62, 0.83, 0.96, 0.99, 0.99)
    ),
    "phrasal": Style(
        0.08, 0.4, 0.8, 0.25, 0.64, 9.0, 0.3, 0.375, (0.45, 0.6, 0.7, 0.85, 0.93, 0.99)
    ),
}


def style_of(method: str) -> Style:
    return STYLES[METHODS[method].style or "tight"]


def scores(evidence: Evidence, style: Style) -> Array:
    """Two rows: each cell's core score, and its whole score."""
    first, second = evidence.grid.keys(Key.PUNCTUATION)
    leaning = [_leaning(habits, style) for habits in evidence.habits]
    return _score(evidence.grid.bounds, evidence.votes, (first, second), (*leaning,), style)


def _leaning(habits: Array, style: Style) -> Array:
    """For each token, the share that it would take of the next one's links, and of the last's."""
    edges = habits[[Statistic.CLOSES, Statistic.OPENS]]
    dispensable = np.clip(0.5 + (style.translated - habits[Statistic.TRANSLATED]) / 0.15, 0, 1)
    leans = np.maximum(1 - edges / EDGE, 0) * (edges[::-1] < CONJUNCTION) * dispensable
    return (style.near + style.lean * leans).astype(F)


@vectorised
def _score(
    bounds: Bounds,
    votes: Array,
    marks: tuple[Array, Array],
    leaning: tuple[Array, ...],
    style: Style,
) -> Array:
    found = np.zeros((2, votes.shape[1]), F)
    for verse in range(len(bounds.cells) - 1):
        rows = slice(bounds.first[verse], bounds.first[verse + 1])
        columns = slice(bounds.second[verse], bounds.second[verse + 1])
        cells = slice(bounds.cells[verse], bounds.cells[verse + 1])
        row_marks, column_marks = marks[0][rows], marks[1][columns]
        shape = len(row_marks), len(column_marks)
        core, whole = found[0, cells].reshape(shape), found[1, cells].reshape(shape)
        row_free, column_free = _normalise(votes[0, cells].reshape(shape), style.damping, core)
        row_free[row_marks > 0] = column_free[column_marks > 0] = 0

        down = _joined(core, row_free, row_marks, leaning[0][:, rows], style.chain)
        own = np.ascontiguousarray((core + F(BOTH_JOINED) * down).T)
        across = _joined(own, column_free, column_marks, leaning[1][:, columns], style.chain)
        first_choice, second_choice = votes[1, cells].reshape(shape), votes[2, cells].reshape(shape)
        for i in range(shape[0]):
            for j in range(shape[1]):
                chosen = row_free[i] * first_choice[i, j] + column_free[j] * second_choice[i, j]
                total = core[i, j] + down[i, j] + across[j, i] + F(style.one_way) * chosen
                whole[i, j] = total if row_marks[i] == column_marks[j] else F(0)
        if style.gap:
            before = _after_links(core, row_free, column_free)
            after = _after_links(core[::-1, ::-1], row_free[::-1], column_free[::-1])[::-1, ::-1]
            whole += F(style.gap) * np.sqrt(before * after)
    return found


@vectorised
def _normalise(votes: Array, damping: float, core: Array) -> tuple[Array, Array]:
    """Fill `core`, and return how free each row's and each column's token is."""
    rows, columns = votes.shape
    of_rows, of_columns = np.full(rows, damping, F), np.full(columns, damping, F)
    for i in range(rows):
        for j in range(columns):
            of_rows[i] += votes[i, j]
            of_columns[j] += votes[i, j]
    row_scale, column_scale = F(1) / np.sqrt(of_rows), F(1) / np.sqrt(of_columns)
    row_best, column_best = np.full(rows, FREE, F), np.full(columns, FREE, F)
    for i in range(rows):
        for j in range(columns):
            core[i, j] = score = votes[i, j] * row_scale[i] * column_scale[j]
            row_best[i], column_best[j] = max(row_best[i], score), max(column_best[j], score)
    bound, span = F(BOUND), F(BOUND - FREE)
    return np.maximum(bound - row_best, F(0)) / span, np.maximum(bound - column_best, F(0)) / span


@vectorised
def _joined(scores: Array, free: Array, marks: Array, leaning: Array, chain: float) -> Array:
    """What each row takes from the rows after and before it, up to any punctuation."""
    taken = np.zeros_like(scores)
    for i in range(len(scores)):
        for way, step in enumerate((1, -1)):
            share, other = free[i] * leaning[way, i], i + step
            while share > FAINT and 0 <= other < len(scores) and not marks[other]:
                for j in range(scores.shape[1]):
                    taken[i, j] += share * scores[other, j]
                share *= F(chain) * free[other]
                other += step
    return taken


@vectorised
def _after_links(core: Array, row_free: Array, column_free: Array) -> Array:
    """How surely each cell lies in a free block that starts diagonally after a link."""
    inside = np.zeros(core.shape, F)
    for i in range(len(row_free)):
        for j in range(len(column_free) if row_free[i] else 0):
            corner = core[i - 1, j - 1] if i and j else F(i == j)
            reached = max(corner, inside[i - 1, j] if i else F(0), inside[i, j - 1] if j else F(0))
            inside[i, j] = row_free[i] * column_free[j] * reached
    return inside

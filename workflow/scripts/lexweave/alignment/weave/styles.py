"""Links with no gold at all. Votes give each cell a core score, and words with no partner of their
own are attached to a neighbour's links. A style says how readily."""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.grid import Bounds
from lexweave.alignment.weave.hmm import F, U
from lexweave.alignment.weave.word_statistics import Statistic
from lexweave.alignment.weave.words import Key
from lexweave.compiling import kernel, subroutine
from lexweave.links.links import Links
from lexweave.ragged import Array

BOUND, FREE = 0.45, 0.15
"""A token whose best core score is this high has its own partner; this low, it has none."""
EDGE = 0.3
"""A word attaches to the next if it closes clauses less often than this; likewise backwards."""
CONJUNCTION = 3.0
"""A word that opens clauses more often than this joins them, and attaches to nothing."""
BOTH_ATTACHED = 0.5
FAINT = 0.02
STRENGTHS = (0.3, 0.6, 0.8, 1.0, 1.2, 1.6)
"""A link's strength is its score plus its core score, less `DOUBT` / voters of that."""
DOUBT = 0.36


class Style(NamedTuple):
    damping: float
    """Added to a row's and a column's votes before they divide a cell's."""
    one_way: float
    """The weight of a free token's own choice of a partner."""
    attachment: float
    near: float
    """How much of a neighbour's links a free token takes if it attaches that way, and always."""
    chain: float
    """What is left of that after each further free token."""
    translated: float
    """A word does not attach if it is translated more often than this."""
    gap: float
    """The score between two runs of free tokens that the same links enclose."""
    threshold: float
    calibration: tuple[float, ...]
    """The share of links that were right on dev data, at each of `STRENGTHS`."""

    def links(self, evidence: Evidence, threshold: float | None = None) -> Links:
        """A `threshold` on the confidence can only leave links out."""
        core, whole = scores(evidence, self)
        cells = np.flatnonzero(whole > self.threshold)
        voters = evidence.voters[evidence.grid.places(cells)[0]]
        confidence = self.confidence(core[cells], whole[cells], voters)
        kept = confidence > (threshold or 0)
        return evidence.grid.links(cells[kept], confidence[kept])

    def confidence(self, core: Array, whole: Array, voters: Array) -> Array:
        strength = (np.minimum(whole, 1) + core) * (1 - DOUBT / voters)
        return np.interp(strength, (0, *STRENGTHS), (0, *self.calibration)).astype(F)


TIGHT = Style(
    damping=0.57,
    one_way=0.22,
    attachment=0.8,
    near=0.05,
    chain=0.4,
    translated=0.78,
    gap=0.0,
    threshold=0.3,
    calibration=(0.45, 0.62, 0.83, 0.96, 0.99, 0.99),
)
PHRASAL = Style(
    damping=0.08,
    one_way=0.4,
    attachment=0.8,
    near=0.25,
    chain=0.64,
    translated=9.0,
    gap=0.3,
    threshold=0.375,
    calibration=(0.45, 0.6, 0.7, 0.85, 0.93, 0.99),
)
STYLES = {"tight": TIGHT, "phrasal": PHRASAL}


class _Tokens(NamedTuple):
    punctuation: Array
    attachment: Array
    """The share that each would take of the next one's links, and of the last one's."""
    free: Array
    """How surely each has no partner of its own."""


def scores(evidence: Evidence, style: Style) -> Array:
    """Two rows: each cell's core score, and its whole score."""
    grid = evidence.grid
    first, second = (
        _Tokens(marks, _attachment(statistics, style), np.empty(len(marks), F))
        for marks, statistics in zip(grid.keys(Key.PUNCTUATION), evidence.statistics, strict=True)
    )
    found, room = np.empty((2, len(grid)), F), np.empty((2, (grid.longest + 1) ** 2), F)
    _score(grid.bounds, evidence.votes, first, second, style, room, found)
    return found


def _attachment(statistics: Array, style: Style) -> Array:
    edges = statistics[[Statistic.CLOSES, Statistic.OPENS]]
    dispensable = np.clip(0.5 + (style.translated - statistics[Statistic.TRANSLATED]) / 0.15, 0, 1)
    attaches = np.maximum(1 - edges / EDGE, 0) * (edges[::-1] < CONJUNCTION) * dispensable
    return (style.near + style.attachment * attaches).astype(F)


@kernel
def _score(
    bounds: Bounds,
    votes: Array,
    first: _Tokens,
    second: _Tokens,
    style: Style,
    room: Array,
    found: Array,
) -> None:
    for row in range(len(bounds.cells) - 1):
        top, left, start = bounds.first[row], bounds.second[row], bounds.cells[row]
        row_free = first.free[top : bounds.first[row + 1]]
        column_free = second.free[left : bounds.second[row + 1]]
        rows, columns = U(len(row_free)), U(len(column_free))
        core, whole, taken = found[0][start:], found[1][start:], room[0]
        _normalise(votes[0][start:], style.damping, row_free, column_free, room, core)
        row_marks, column_marks = first.punctuation[top:], second.punctuation[left:]
        for i in range(rows):
            row_free[i] *= F(row_marks[i] == 0)
        for j in range(columns):
            column_free[j] *= F(column_marks[j] == 0)
        for cell in range(rows * columns):
            whole[cell] = core[cell]
        _attach(core, first, top, rows, columns, (columns, U(1)), style.chain, whole)
        for cell in range(rows * columns):
            taken[cell] = core[cell] + F(BOTH_ATTACHED) * (whole[cell] - core[cell])
        _attach(taken, second, left, columns, rows, (U(1), columns), style.chain, whole)
        from_first, from_second, one_way = votes[1][start:], votes[2][start:], F(style.one_way)
        for i in range(rows):
            free, mark, at = row_free[i], row_marks[i], i * columns
            for j in range(columns):
                chosen = free * from_first[at + j] + column_free[j] * from_second[at + j]
                whole[at + j] = (whole[at + j] + one_way * chosen) * F(mark == column_marks[j])
        if style.gap:
            _fill_gaps(core, row_free, column_free, F(style.gap), room, whole)


@subroutine
def _normalise(
    votes: Array, damping: float, row_free: Array, column_free: Array, room: Array, core: Array
) -> None:
    """Fill `core`, and how free each row's and each column's token is."""
    rows, columns, of_rows, of_columns = U(len(row_free)), U(len(column_free)), room[0], room[1]
    for j in range(columns):
        of_columns[j], column_free[j] = damping, FREE
    for i in range(rows):
        total = F(damping)
        for j in range(columns):
            total += votes[i * columns + j]
            of_columns[j] += votes[i * columns + j]
        of_rows[i] = F(1) / np.sqrt(total)
    for j in range(columns):
        of_columns[j] = F(1) / np.sqrt(of_columns[j])
    for i in range(rows):
        best, scale = F(FREE), of_rows[i]
        for j in range(columns):
            core[i * columns + j] = score = votes[i * columns + j] * scale * of_columns[j]
            best, column_free[j] = max(best, score), max(column_free[j], score)
        row_free[i] = max(F(BOUND) - best, F(0)) / F(BOUND - FREE)
    for j in range(columns):
        column_free[j] = max(F(BOUND) - column_free[j], F(0)) / F(BOUND - FREE)


@subroutine
def _attach(
    scores: Array,
    tokens: _Tokens,
    start: int,
    lines: np.uintp,
    length: np.uintp,
    strides: tuple[np.uintp, np.uintp],
    chain: float,
    whole: Array,
) -> None:
    """Add what each row, or column, takes from those after and before it, up to any punctuation."""
    for line in range(np.int64(lines)):
        for way in range(2 if tokens.free[start + line] else 0):
            share = tokens.free[start + line] * tokens.attachment[way, start + line]
            step = 1 - 2 * way
            other = line + step
            while share > FAINT and U(other) < lines and not tokens.punctuation[start + other]:
                here, there = U(line) * strides[0], U(other) * strides[0]
                for place in range(length):
                    whole[here + place * strides[1]] += share * scores[there + place * strides[1]]
                share *= F(chain) * tokens.free[start + other]
                other += step


@subroutine
def _fill_gaps(
    core: Array, row_free: Array, column_free: Array, gap: float, room: Array, whole: Array
) -> None:
    """Raise each free block that starts diagonally after a link and ends before one."""
    rows, columns = len(row_free), len(column_free)
    for way in range(2):
        inside, step = room[way], 1 - 2 * way
        for cell in range(U(rows * columns)):
            inside[cell] = 0
        for down in range(rows):
            i = rows - 1 - down if way else down
            for across in range(columns if row_free[i] else 0):
                j = columns - 1 - across if way else across
                if column_free[j]:
                    cell = i * columns + j
                    reached = F(down == across)
                    if down and across:
                        reached = core[cell - step * (columns + 1)]
                    reached = max(reached, inside[cell - step * columns] if down else F(0))
                    reached = max(reached, inside[cell - step] if across else F(0))
                    inside[cell] = row_free[i] * column_free[j] * reached
    for cell in range(U(rows * columns)):
        whole[cell] += gap * np.sqrt(room[0, cell] * room[1, cell])

"""One pass of weave's pair model over the verses.

Two HMMs, one for each direction, share their counts and learn from what they agree on (Liang et al.
2006). A verse's own counts are taken out while it is aligned, so that a rare word cannot vouch for
itself; this is collapsed variational Bayes. Counts are whole numbers, in which `ONE` is a link.
"""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.grid import Bounds
from lexweave.alignment.weave.hmm import TAPS, F, U, padded, posteriors, workspace
from lexweave.compiling import vectorised
from lexweave.ragged import Array

ONE = 255
SMOOTHING = 4.0
EMPTY_WORD = 0.7
EMPTY_FLOOR, EMPTY_IF_NEW = 0.05, 0.3
SAME_SOUND = 0.5
"""Words that sound alike count as linked so many times already."""
PUNCTUATION_TO_WORD = 0.05
DIAGONAL = 3.0
ONE_WAY = 0.3
"""The share of a link's weight that does not need both directions."""
JUMP_SAMPLE = 2000
"""Jumps are counted in about so many verses."""


class Side(NamedTuple):
    stems: Array
    """Two rows: the numbers of each token's short and long stem."""
    frequency: Array
    linked: Array
    """By stem: its tokens, and the sum of their links."""
    sound: Array
    punctuation: Array
    """By token."""


class Table(NamedTuple):
    pairs: Array
    """Two rows: the places in `counts` of each cell's short stems, and of its long ones."""
    counts: Array
    agreed: Array
    """What each cell has added to them."""
    jumps: Array
    tokens: float
    """Of the text that was counted."""


@vectorised
def agreement(forward: Array, reverse: Array) -> Array:
    return F(1 - ONE_WAY) * np.sqrt(forward * reverse) + F(ONE_WAY / 2) * (forward + reverse)


@vectorised
def tally(bounds: Bounds, first: Side, second: Side, table: Table, verse: int, sign: int) -> None:
    """Add a verse to the counts, or take it out."""
    rows = _count_stems(first, bounds.first[verse], bounds.first[verse + 1], sign)
    columns = _count_stems(second, bounds.second[verse], bounds.second[verse + 1], sign)
    pairs, counts, agreed = table.pairs, table.counts, table.agreed
    of_rows, of_columns, cell = first.linked, second.linked, U(bounds.cells[verse])
    for row in rows:
        total = np.int64(0)
        for column in columns:
            amount = sign * np.int64(agreed[cell])
            total += amount
            of_columns[column] += amount
            counts[pairs[0, cell]] += amount
            counts[pairs[1, cell]] += amount
            cell += U(1)
        of_rows[row] += total


@vectorised
def _count_stems(side: Side, start: int, stop: int, sign: int) -> Array:
    """Returns the long stems."""
    stems, frequency = side.stems, side.frequency
    for token in range(start, stop):
        frequency[stems[0, token]] += sign
        frequency[stems[1, token]] += sign
    return stems[1, start:stop]


@vectorised
def tally_all(bounds: Bounds, first: Side, second: Side, table: Table) -> None:
    for verse in range(len(bounds.cells) - 1):
        tally(bounds, first, second, table, verse, 1)


@vectorised
def _rarity(side: Side, start: int, stop: int, out: Array) -> None:
    """Rows of `out`: 1 / frequency of each stem, smoothing's share, the empty word's emission."""
    stems, frequency, linked = side.stems, side.frequency, side.linked
    for token in range(stop - start):
        short, long = stems[0, start + token], stems[1, start + token]
        seen = frequency[long]
        out[0, token], out[1, token] = 1 / (frequency[short] + SMOOTHING), 1 / (seen + SMOOTHING)
        out[2, token] = SMOOTHING * (out[0, token] + out[1, token]) / 2
        free = max(seen - linked[long] / ONE, 0) + EMPTY_FLOOR * seen + EMPTY_IF_NEW
        out[3, token] = EMPTY_WORD * free / (seen + 1)


@vectorised
def _emit(
    bounds: Bounds, first: Side, second: Side, table: Table, verse: int, rarity: Array, out: Array
) -> None:
    """For both directions: how much more often than by chance two words have been linked."""
    top, left, cell = U(bounds.first[verse]), U(bounds.second[verse]), U(bounds.cells[verse])
    rows, columns = U(bounds.first[verse + 1]) - top, U(bounds.second[verse + 1]) - left
    tall, wide = padded(np.int64(rows)), padded(np.int64(columns))
    pairs, counts, unit = table.pairs, table.counts, F(table.tokens / 2 / ONE)
    sounds, other_sounds = first.sound, second.sound
    marks, other_marks = first.punctuation, second.punctuation
    out[0, : tall * columns] = out[1, : wide * rows] = 0
    for i in range(rows):
        short, long, base = rarity[0, 0, i] * unit, rarity[0, 1, i] * unit, rarity[0, 2, i]
        sound, mark = sounds[top + i], marks[top + i]
        for j in range(columns):
            alike = F(SAME_SOUND * ONE) * F(sound == other_sounds[left + j])
            strength = (F(counts[pairs[0, cell]]) + alike) * short * rarity[1, 0, j]
            strength += (F(counts[pairs[1, cell]]) + alike) * long * rarity[1, 1, j]
            fit = F(1) - F(1 - PUNCTUATION_TO_WORD) * F(mark ^ other_marks[left + j])
            out[0, j * tall + i + U(1)] = (strength + base) * fit
            out[1, i * wide + j + U(1)] = (strength + rarity[1, 2, j]) * fit
            cell += U(1)


@vectorised
def _compete(cells: Array, sources: int, targets: int) -> None:
    """Posteriors without an HMM: squared emissions, which sharpen sooner, near the diagonal."""
    width = padded(sources)
    for target in range(U(targets)):
        row, total = target * width + U(1), F(1e-30)
        place = (F(target) + F(0.5)) / F(targets) - F(0.5) / F(sources)
        for source in range(U(sources)):
            off = F(1) + F(DIAGONAL) * abs(F(np.int32(source)) / F(sources) - place)
            cells[row + source] = (cells[row + source] / off) ** 2
            total += cells[row + source]
        for source in range(U(sources)):
            cells[row + source] /= total


@vectorised
def _gather(
    planes: Array, rows: int, columns: int, start: int, agreed: Array, found: Array
) -> None:
    tall, wide, cells = padded(rows), padded(columns), U(rows * columns)
    forward, reverse, weights = planes[2], planes[3], agreed[start:]
    for i in range(U(rows)):
        for j in range(U(columns)):
            forward[i * U(columns) + j] = planes[0, j * tall + i + U(1)]
            reverse[i * U(columns) + j] = planes[1, i * wide + j + U(1)]
    for cell in range(cells):
        weight = min(agreement(forward[cell], reverse[cell]), F(1))
        weights[cell] = np.int32(F(ONE) * weight + F(0.3))
    for direction in range(2 if found.size else 0):
        own, plane = found[direction, start:], planes[2 + direction]
        for cell in range(cells):
            own[cell] = np.int32(F(ONE) * min(plane[cell], F(1)))


@vectorised
def sweep(
    bounds: Bounds, first: Side, second: Side, table: Table, hmm: bool, learn: bool, found: Array
) -> None:
    """Align each verse. If `found` has room, it gets the two directions' posteriors."""
    verses = len(bounds.cells) - 1
    longest = max(np.diff(bounds.first).max(), np.diff(bounds.second).max())
    work, planes, rarity = workspace(longest), workspace(longest), np.zeros((2, 4, longest), F)
    jumps = np.ones((2, TAPS + 1))
    for verse in range(verses):
        top, left = bounds.first[verse], bounds.second[verse]
        shape = bounds.first[verse + 1] - top, bounds.second[verse + 1] - left
        if learn:
            tally(bounds, first, second, table, verse, -1)
        _rarity(first, top, top + shape[0], rarity[0])
        _rarity(second, left, left + shape[1], rarity[1])
        _emit(bounds, first, second, table, verse, rarity, planes)
        counted = TAPS + 1 if learn and verse % (verses // JUMP_SAMPLE + 1) == 0 else 0
        for way in range(2):
            sources, targets = shape[way], shape[1 - way]
            if hmm:
                empty = rarity[1 - way, 3, :targets]
                posteriors(
                    planes[way], empty, sources, table.jumps[way], work, jumps[way, :counted]
                )
            else:
                _compete(planes[way], sources, targets)
        _gather(planes, *shape, bounds.cells[verse], table.agreed, found)
        if learn:
            tally(bounds, first, second, table, verse, 1)
    for way in range(2 if hmm and learn else 0):
        for tap in range(TAPS + 1):
            table.jumps[way, tap] = jumps[way, tap] / jumps[way].sum()

"""The passes of the pair model over sentences: those that learn, and those with fixed counts.

A sentence's own counts are taken out while it is aligned, so that a rare word cannot vouch for
itself. In learning that is exact, and is collapsed variational Bayes. With fixed counts, a pair of
stems loses what one of its links typically added.
"""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.grid import Bounds
from lexweave.alignment.weave.hmm import TAPS, F, U
from lexweave.alignment.weave.pair_table import PairTable, hashed, links_in, places_of, row_of
from lexweave.alignment.weave.sentence import FAINTEST, ONE, Priors, Scratch, Side, align_sentence
from lexweave.compiling import compiled, kernel, subroutine
from lexweave.ragged import Array

JUMP_SAMPLE = 2000
"""Jumps are counted in about so many sentences."""


class Cells(NamedTuple):
    """What learning keeps for each cell of its sentences."""

    pairs: Array
    """Two rows: the places in `counts` of its short stems, and of its long ones."""
    agreed: Array
    """What it has added to them."""
    counts: Array


@subroutine
def _box(bounds: Bounds, row: int) -> tuple[int, int, int, int]:
    top, left = bounds.first[row], bounds.second[row]
    return top, bounds.first[row + 1] - top, left, bounds.second[row + 1] - left


@subroutine
def _tally(
    first: Side, second: Side, box: tuple[int, ...], cell: np.uintp, cells: Cells, sign: int
) -> None:
    """Add a sentence to the counts, or take it out."""
    pairs, agreed, counts = cells
    for stem in range(2):
        for token in range(box[0], box[0] + box[1]):
            first.frequency[first.stems[stem, token]] += sign
        for token in range(box[2], box[2] + box[3]):
            second.frequency[second.stems[stem, token]] += sign
    rows, columns, of_rows, of_columns = first.stems, second.stems, first.linked, second.linked
    for row in range(U(box[0]), U(box[0] + box[1])):
        total = np.int64(0)
        for column in range(U(box[2]), U(box[2] + box[3])):
            amount = sign * np.int64(agreed[cell])
            total += amount
            of_columns[columns[1, column]] += amount
            counts[pairs[0, cell]] += amount
            counts[pairs[1, cell]] += amount
            cell += U(1)
        of_rows[rows[1, row]] += total


@subroutine
def _stem_counts(side: Side, start: int, count: int, seen: bool, tokens: Array) -> None:
    """If the counts have `seen` this sentence, less its tokens and their share of the links."""
    for stem in range(2):
        stems = side.stems[stem]
        for token in range(count):
            number, here = stems[start + token], 0
            for other in range(U(start), U(start + count * seen)):
                here += stems[other] == number
            tokens[stem, token] = elsewhere = max(side.frequency[number] - here, 0)
            tokens[2, token] = side.linked[number] / ONE * elsewhere / max(elsewhere + here, 1)
            tokens[3 + stem, token] = here


@kernel
def learn(
    bounds: Bounds,
    first: Side,
    second: Side,
    cells: Cells,
    size: float,
    jumps: Array,
    jump_counts: Array,
    priors: Priors,
    room: Scratch,
    starting: bool,
) -> None:
    """Align each sentence anew; when `starting`, count them all first."""
    sentences = len(bounds.cells) - 1
    for step in range(-sentences * starting, sentences):
        row = step % sentences
        box, start = _box(bounds, row), U(bounds.cells[row])
        if step >= 0:
            _tally(first, second, box, start, cells, np.int64(-1))
            _stem_counts(first, box[0], box[1], step < 0, room.tokens[0])
            _stem_counts(second, box[2], box[3], step < 0, room.tokens[1])
            for stem in range(2):
                pairs, counts = cells.pairs[stem], room.counts[stem]
                for cell in range(U(box[1] * box[3])):
                    counts[cell] = F(cells.counts[pairs[start + cell]]) * F(1 / ONE)
            counted = (TAPS + 1) * (row % (sentences // JUMP_SAMPLE + 1) == 0)
            align_sentence(first, second, box, size, jumps, jump_counts, counted, priors, room)
            for cell in range(U(box[1] * box[3])):
                cells.agreed[start + cell] = room.found[0, cell]
        _tally(first, second, box, start, cells, np.int64(1))


@subroutine
def _pair_counts(
    table: PairTable, first: Side, second: Side, box: tuple[int, ...], room: Scratch
) -> None:
    rows, columns, left = U(box[1]), U(box[3]), U(box[2])
    slots, tokens = table.slots, room.tokens
    hashes, one, other = room.fetched[0], room.fetched[1], room.fetched[2]
    for stem in range(2):
        counts, others = room.counts[stem], second.stems[stem]
        for j in range(columns):
            hashes[j] = hashed(others[left + j])
        for i in range(rows):
            row, cell = row_of(table, first.stems[stem, U(box[0]) + i]), i * columns
            for j in range(columns):
                place, other_place = places_of(row, hashes[j])
                one[cell + j], other[cell + j] = slots[place], slots[other_place]
        for i in range(rows):
            elsewhere, here, cell = tokens[0, stem, i], tokens[0, 3 + stem, i], i * columns
            for j in range(columns):
                total, typical = links_in(one[cell + j], other[cell + j], others[left + j])
                links = total - typical * min(here, tokens[1, 3 + stem, j])
                most = F(2) * min(elsewhere, tokens[1, stem, j])
                counts[cell + j] = min(max(links * F(1 / ONE), F(0)), most)


@kernel
def apply(
    bounds: Bounds,
    first: Side,
    second: Side,
    table: PairTable,
    seen: Array,
    size: float,
    jumps: Array,
    no_counts: Array,
    priors: Priors,
    room: Scratch,
    offsets: Array,
    ends: Array,
    values: Array,
) -> None:
    """Fill in the likely links: their positions in `ends`; in `values`, the rows of `found`."""
    end, found = U(0), room.found
    for row in range(len(seen)):
        box = _box(bounds, row)
        if box[1] and box[3]:
            _stem_counts(first, box[0], box[1], seen[row], room.tokens[0])
            _stem_counts(second, box[2], box[3], seen[row], room.tokens[1])
            _pair_counts(table, first, second, box, room)
            align_sentence(first, second, box, size, jumps, no_counts, row * 0, priors, room)
        for cell in range(U(box[1] * box[3])):
            if max(found[1, cell], found[2, cell]) > FAINTEST:
                ends[0, end], ends[1, end] = divmod(np.uint32(cell), np.uint32(box[3]))
                for plane in range(3):
                    values[plane, end] = found[plane, cell]
                end += U(1)
        offsets[row + 1] = end


@compiled
def number_pairs(
    bounds: Bounds,
    order: Array,
    rows: Array,
    first: Array,
    second: Array,
    latest: Array,
    out: Array,
) -> None:
    """Number the cells' pairs of stems. `latest` has a place for each stem, and last the count.

    Going through the first edition's tokens in the `order` of their stems needs no hash table, and
    leaves a stem's counts side by side in memory.
    """
    count, stem, start = latest[-1], -1, 0
    for token in order:
        if first[token] != stem:
            stem, start = first[token], count
        top, _, left, width = _box(bounds, rows[token])
        cell = U(bounds.cells[rows[token]] + (token - top) * width)
        for column in range(U(width)):
            other = second[U(left) + column]
            new = latest[other] < start
            latest[other] = out[cell + column] = count if new else latest[other]
            count += new
    latest[-1] = count

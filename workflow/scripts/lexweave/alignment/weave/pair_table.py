"""The fixed counts of pairs of stems, laid out for looking up every cell of a corpus.

Each stem of the first edition has a small cuckoo hash table of its partners (Pagh and Rodler 2004).
A partner is in one of two slots, so many can be fetched with no branch, and then tested with SIMD.
"""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.hashing import SPREAD
from lexweave.alignment.weave.hmm import F, U
from lexweave.compiling import compiled, subroutine
from lexweave.errors import UserError
from lexweave.ragged import Array, Ragged

KEY_BITS = 24
_KEY = U(2**KEY_BITS - 1)
MOST_MOVES = 100
"""A table in which a partner finds no slot within so many is filled anew, with another seed."""

Row = tuple[np.uintp, np.uintp, np.uintp]


class PairTable(NamedTuple):
    starts: Array
    seeds: Array
    slots: Array
    """From the lowest bit: the partner's number plus 1; what one of the pair's links typically
    added; and the sum of its links, as a float. An empty slot is 0."""

    @classmethod
    def of(cls, partners: Ragged, links: Array) -> "PairTable":
        """One more stem than `partners` has stands for those that were never seen."""
        if partners.values.max(initial=0) >= _KEY - 1:
            raise UserError(f"an edition may have {_KEY - 1:,} distinct stems")
        room = 2 ** np.ceil(np.log2(2.5 * np.append(partners.lengths, 0) + 1)).astype(np.int64)
        table = cls(
            np.append(0, room).cumsum(), np.full(len(room), SPREAD), np.zeros(room.sum(), U)
        )
        sums, typical = links[:, 0].astype(F).view(np.uint32).astype(U), links[:, 1].astype(U)
        _fill(table, partners.offsets, sums << 32 | typical << KEY_BITS | partners.values + 1)
        return table


@subroutine
def row_of(table: PairTable, first: int) -> Row:
    """The start, the mask and the seed of one stem's table."""
    start = U(table.starts[first])
    return start, U(table.starts[first + 1]) - start - U(1), table.seeds[first]


@subroutine
def hashed(second: int) -> np.uintp:
    spread = (U(second) + U(1)) * SPREAD
    return spread ^ spread >> U(32)


@subroutine
def places_of(row: Row, hash_of_second: np.uintp) -> tuple[np.uintp, np.uintp]:
    start, mask, seed = row
    mixed = hash_of_second * seed
    return start + (mixed >> U(38) & mask), start + (mixed >> U(14) & mask)


@subroutine
def links_in(here: np.uintp, there: np.uintp, second: int) -> tuple[np.float32, np.float32]:
    """From what a partner's two slots hold: the sum of its links, and what one typically added."""
    key = U(second) + U(1)
    entry = (here if here & _KEY == key else U(0)) | (there if there & _KEY == key else U(0))
    return np.uint32(entry >> U(32)).view(np.float32), F(np.uint8(entry >> U(KEY_BITS)))


@subroutine
def links_of_pair(table: PairTable, first: int, second: int) -> tuple[np.float32, np.float32]:
    here, there = places_of(row_of(table, first), hashed(second))
    return links_in(table.slots[here], table.slots[there], second)


@subroutine
def _entered(slots: Array, row: Row, entry: np.uintp) -> bool:
    """Each entry that loses its slot moves to its other one."""
    place = places_of(row, hashed((entry & _KEY) - U(1)))[0]
    for _ in range(MOST_MOVES):
        entry, slots[place] = slots[place], entry
        if not entry:
            return True
        here, there = places_of(row, hashed((entry & _KEY) - U(1)))
        place = here + there - place
    return False


@compiled
def _fill(table: PairTable, offsets: Array, entries: Array) -> None:
    for first in range(len(offsets) - 1):
        pair = offsets[first]
        while pair < offsets[first + 1]:
            if _entered(table.slots, row_of(table, first), entries[pair]):
                pair += 1
            else:
                table.slots[table.starts[first] : table.starts[first + 1]] = 0
                table.seeds[first] *= SPREAD
                pair = offsets[first]

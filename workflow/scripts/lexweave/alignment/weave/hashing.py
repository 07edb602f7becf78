"""Hash tables with linear probing, for compiled code."""

from typing import NamedTuple

import numpy as np

from lexweave.compiling import compiled, subroutine
from lexweave.ragged import Array

SPREAD = np.uint64(0x9E3779B97F4A7C15)
EMPTY = np.uint64(0)


@subroutine
def slot_of(table: Array, key: np.uint64) -> np.uint64:
    """The row whose first cell holds `key`, which is not 0, or the empty row where it would go."""
    last = np.uint64(len(table) - 1)
    slot = (key * SPREAD >> np.uint64(32)) & last
    while min(table[slot, 0], table[slot, 0] ^ key) != EMPTY:
        slot = (slot + np.uint64(1)) & last
    return slot


def room_for(keys: int) -> int:
    return 1 << (2 * keys).bit_length()


class Index:
    """The places of distinct keys."""

    def __init__(self, keys: Array) -> None:
        self._table = np.zeros((room_for(len(keys)), 2), np.uint64)
        self._table[:, 1] = len(keys)
        _enter(self._table, keys.astype(np.uint64) + 1)

    def places(self, keys: Array) -> Array:
        """One past the last place for a key that is not there."""
        places = np.empty(keys.shape, np.uint32)
        _find(self._table, keys.astype(np.uint64).ravel() + 1, places.ravel())
        return places


@compiled
def _enter(table: Array, keys: Array) -> None:
    for place in range(len(keys)):
        slot = slot_of(table, keys[place])
        table[slot, 0], table[slot, 1] = keys[place], place


@compiled
def _find(table: Array, keys: Array, places: Array) -> None:
    for number in range(len(keys)):
        places[number] = table[slot_of(table, keys[number]), 1]


class Sums(NamedTuple):
    keys: Array
    values: Array
    """A row of two numbers for each key."""


class Tally:
    """Two sums for each key. They are whole numbers, so the order of adding does not matter."""

    def __init__(self) -> None:
        self._table, self._size = np.zeros((1024, 3), np.uint64), 0

    def add(self, sums: Sums) -> None:
        """Keys may repeat."""
        keys, values = sums.keys.astype(np.uint64) + 1, sums.values.astype(np.uint64)
        while len(keys):
            if (room := len(self._table) * 3 // 4 - self._size) < len(self._table) // 16:
                self._grow()
                continue
            self._size += _add(self._table, keys[:room], values[:room])
            keys, values = keys[room:], values[room:]

    def _grow(self) -> None:
        earlier, self._table = self._table, np.zeros((2 * len(self._table), 3), np.uint64)
        for part in np.array_split(earlier, 16):
            part = part[part[:, 0] != EMPTY]
            _add(self._table, part[:, 0].copy(), part[:, 1:].copy())

    def sums(self) -> Sums:
        """In the order of the keys."""
        rows = np.flatnonzero(self._table[:, 0])
        rows = rows[self._table[rows, 0].argsort()]
        return Sums(self._table[rows, 0] - 1, self._table[rows, 1:])


@compiled
def _add(table: Array, keys: Array, values: Array) -> int:
    """Returns how many keys were new."""
    new = 0
    for number in range(len(keys)):
        slot = slot_of(table, keys[number])
        new += table[slot, 0] == EMPTY
        table[slot, 0] = keys[number]
        table[slot, 1] += values[number, 0]
        table[slot, 2] += values[number, 1]
    return new

"""Lines of text put together from encoded words, a block at a time and outside the interpreter."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lexweave.compiling import compiled
from lexweave.ragged import Array, Ragged

Column = Ragged
"""A row of UTF-8 bytes for each string."""


def encoded(strings: Sequence[str]) -> Column:
    """None of them has a line feed."""
    letters = np.frombuffer("\n".join([*strings, ""]).encode(), np.uint8)
    ends = np.flatnonzero(letters == ord("\n"))
    return Ragged(np.delete(letters, ends), np.append(0, ends - np.arange(len(ends))))


def numerals(largest: int) -> Column:
    """From 0 to at least that."""
    return _numerals(int(largest).bit_length())


@cache
def _numerals(bits: int) -> Column:
    return encoded([*map(str, range(2**bits))])


def joined(words: Column, rows: Ragged, separator: str = " ", end: str = "") -> Column:
    """Each row lists places among the words. `separator` and any `end` are one ASCII character."""
    places, offsets = rows.values.astype(np.int64), np.empty(len(rows) + 1, np.int64)
    letters = np.empty(words.lengths[places].sum() + len(places) + len(rows), np.uint8)
    marks = ord(separator), ord(end or "\0")
    _join(words.values, words.offsets, places, rows.offsets, *marks, letters, offsets)
    return Ragged(letters[: offsets[-1]], offsets)


def chosen(words: Column, places: Array) -> Column:
    return joined(words, Ragged(places, np.arange(len(places) + 1)))


def paired(words: Column, places: Sequence[Array], separator: str, end: str = "") -> Column:
    """A row has a word from each array of places."""
    table = np.stack(places, 1)
    rows = Ragged(table.ravel(), np.arange(len(table) + 1) * len(places))
    return joined(words, rows, separator, end)


def lines(columns: Sequence[Column]) -> bytes:
    """With tabs between the columns."""
    count = len(columns[0])
    places = [np.arange(count) + number * count for number in range(len(columns))]
    return paired(Ragged.joined(columns), places, "\t", "\n").values.tobytes()


@compiled
def _join(
    words: Array,
    starts: Array,
    places: Array,
    rows: Array,
    separator: int,
    end: int,
    letters: Array,
    offsets: Array,
) -> None:
    size = offsets[0] = 0
    for row in range(len(rows) - 1):
        for item in range(rows[row], rows[row + 1]):
            for letter in range(starts[places[item]], starts[places[item] + 1]):
                letters[np.uint64(size)] = words[np.uint64(letter)]
                size += 1
            letters[size] = separator
            size += item + 1 < rows[row + 1]
        letters[size] = end
        size += end != 0
        offsets[row + 1] = size

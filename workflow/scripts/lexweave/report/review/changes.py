"""Names and numbers that differ between two sentences. `initials` are those of each vocabulary."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from lexweave.ragged import Array
from lexweave.text.numbered import Text

CAPITALISED = 0.3
"""A word is a name if so many of its tokens have a capital though they follow a word."""
LINKED, RELIABLE = 0.3, 0.75
MOST_GROUPS = 4
HOURS = {str(hour) for hour in range(1, 25)}


def changed_names(
    texts: Sequence[Text], initials: Sequence[Array], ends: Sequence[Array], confidence: Array
) -> Array:
    """Each side has a word that is nearly always one of a pair with a name in it, and here is not.

    So one edition may be in a script with no capitals. `ends` are the links' tokens.
    """
    linked = [text.tokens.values[own] for text, own in zip(texts, ends, strict=True)]
    counts = [np.bincount(text.tokens.values, minlength=len(text.vocabulary)) for text in texts]
    names = [*map(_names, texts, initials, counts)]
    kept = np.flatnonzero((names[0][linked[0]] | names[1][linked[1]]) & (confidence > LINKED))
    keys = linked[0][kept].astype(np.int64) << 32 | linked[1][kept]
    _, pairs, together = np.unique(keys, return_inverse=True, return_counts=True)
    kept = kept[together[pairs] > 1]
    changed = np.ones(len(texts[0].ids), bool)
    for text, own, words, count, first in zip(texts, ends, linked, counts, initials, strict=True):
        paired = np.bincount(words[kept], minlength=len(count))
        reliable = (paired > RELIABLE * count) & ~np.strings.islower(first)
        missed = reliable[text.tokens.values]
        missed[own[kept]] = False
        changed &= np.bincount(_rows(text, np.flatnonzero(missed)), minlength=len(changed)) > 0
    return changed


def _names(text: Text, initials: Array, counts: Array) -> Array:
    words = text.tokens.values
    capitals = np.flatnonzero(np.strings.isupper(initials)[words])
    opens = np.zeros(len(words) + 1, bool)
    opens[text.tokens.offsets] = True
    inner = capitals[~opens[capitals] & np.strings.isalpha(initials)[words[capitals - 1]]]
    return np.bincount(words[inner], minlength=len(counts)) > CAPITALISED * counts


def _rows(text: Text, tokens: Array) -> Array:
    return text.tokens.offsets.searchsorted(tokens, "right") - 1


def changed_numbers(texts: Sequence[Text], initials: Sequence[Array]) -> Array:
    """Each side has a number that the other lacks, since one side alone may spell a number out.

    Digits are compared, so `1,250` is `1 . 250` and `١٢٥٠`. An hour may be on either clock.
    """
    first, second = map(_numbers, texts, initials)
    changed = np.zeros(len(texts[0].ids), bool)
    for row in first.keys() & second.keys():
        if sorted(one := first[row]) != sorted(other := second[row]):
            changed[row] = _lacks(one, other) and _lacks(other, one)
    return changed


def _lacks(numbers: list[str], others: list[str]) -> bool:
    known = {digits for digits, _ in _runs(numbers)}
    known |= {str(int(hour) + step) for hour in known & HOURS for step in (-12, 12)} & HOURS
    found = {place for digits, places in _runs(others) if digits in known for place in places}
    return len(found) < len(others)


def _runs(numbers: list[str]) -> Iterator[tuple[str, range]]:
    """Each few that could be the groups of one number, with their places."""
    for start in range(len(numbers)):
        for stop in range(start + 1, min(start + MOST_GROUPS, len(numbers)) + 1):
            yield "".join(numbers[start:stop]).lstrip("0"), range(start, stop)


def _numbers(text: Text, initials: Array) -> dict[int, list[str]]:
    """By row."""
    tokens = np.flatnonzero(np.strings.isdecimal(initials)[text.tokens.values])
    numbers: dict[int, list[str]] = {}
    words = text.tokens.values[tokens].tolist()
    for row, word in zip(_rows(text, tokens).tolist(), words, strict=True):
        numbers.setdefault(row, []).append(_digits(text.vocabulary[word]))
    return numbers


@lru_cache(2**12)
def _digits(token: str) -> str:
    return "".join(str(int(character)) for character in token if character.isdecimal())

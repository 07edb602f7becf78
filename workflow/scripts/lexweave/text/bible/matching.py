"""Matching a book's verses to the canonical ones by length (Gale and Church 1993) and by words.

Scores are log-likelihood ratios: a true match against unrelated verses.
"""

from typing import Any

import numpy as np

from lexweave.compiling import compiled
from lexweave.ragged import Array

SURPLUS = -1
"""In place of a canonical verse: text that matches none."""
SPANNING = -2
"""In place of a canonical verse: text that covers several, and cannot be divided."""

BAND = 64  # how many verses away from its stated place a verse is looked for
MOST_JOINED = 4
BREAK_COST = 9.0  # of a join, gap or surplus that the edition's numbering does not show
SHOWN_COST = 1.0  # of one that it shows: an id that is missing, or one that no other edition has
MOVE_COST = 0.25  # of each verse that is put somewhere other than its stated place
WORST_SCORE = -5.0  # one odd verse, such as a Psalm's first with its title, must not move others
BEST_SCORE = 3.0  # more than any length can score, so that a hopeless step is not scored
UNRELATED_SPREAD = 0.45

_STEP = 8


def match_score(length: Any, expected: Any, spread: float) -> Any:
    """Log length ratios follow Student's t with 4 degrees of freedom, wider for short verses."""
    width = spread * (0.5 + 0.5 / expected) ** 0.5
    related = np.log(0.375 / width) - 2.5 * np.log1p((np.log(length / expected) / width) ** 2 / 4)
    unrelated = np.log(0.375 / UNRELATED_SPREAD) - 2.5 * np.log1p(
        (np.log(expected) / UNRELATED_SPREAD) ** 2 / 4
    )
    return np.maximum(related - np.maximum(unrelated, -1.0), WORST_SCORE)


_match_score = compiled(match_score)


def match_book(
    lengths: Array, stated: Array, known: Array, expected: Array, spread: float, words: Array
) -> tuple[Array, Array]:
    """The canonical verse of each of the edition's verses, and the score of that match.

    `stated` is the place in `expected` that a verse's id gives it. Where `known` is false the id is
    none of the canonical ones, and `stated` is the place before it. `words` scores each verse's
    words in each place.
    """
    verses, places = len(lengths), len(expected)
    held = np.isin(np.arange(places), stated[known])
    # best[i, j]: the score of matching the first i verses to the first j places.
    best = np.full((verses + 1, places + 1), -np.inf, np.float32)
    best[0, 0] = 0.0
    steps = np.zeros(best.shape, np.int8)
    _fill(lengths, stated, known, expected, held, spread, words, best, steps)

    matches, scores = np.full(verses, SURPLUS), np.zeros(verses)
    i, j = verses, places
    while i > 0:
        taken, covered = divmod(int(steps[i, j]), _STEP)
        i, j = i - taken, j - covered
        if taken and covered == 1:
            matches[i : i + taken] = j
            scores[i] = _match_score(sum(lengths[i : i + taken].tolist()), expected[j], spread)
            scores[i : i + taken] += words[i : i + taken, j]
        elif taken and covered:
            matches[i] = SPANNING
    return matches, scores


@compiled
def _fill(
    lengths: Array,
    stated: Array,
    known: Array,
    expected: Array,
    held: Array,
    spread: float,
    words: Array,
    best: Array,
    steps: Array,
) -> None:
    """A step is the number of verses that it takes, times `_STEP`, plus the places it covers."""
    verses, places = len(lengths), len(expected)
    for i in range(verses + 1):
        first = max(stated[i - 1] - BAND, 0) if i else 0
        last = min(stated[i] + BAND, places) if i < verses else places
        for j in range(first, last + 1):
            before = best[i, j]
            if j < places and before - BREAK_COST * held[j] > best[i, j + 1]:
                best[i, j + 1], steps[i, j + 1] = before - BREAK_COST * held[j], 1
            if i == verses:
                continue
            total = before - (BREAK_COST if known[i] else 3 * SHOWN_COST)
            if total > best[i + 1, j]:
                best[i + 1, j], steps[i + 1, j] = total, _STEP
            if j == places:
                continue
            moved = before - MOVE_COST * (stated[i] != j)
            length, gain = 0.0, moved
            for k in range(i, min(i + MOST_JOINED, verses)):
                if k > i:
                    gain -= BREAK_COST * (stated[k] != stated[k - 1]) if known[k] else SHOWN_COST
                length += lengths[k]
                gain += words[k, j]
                if gain + BEST_SCORE > best[k + 1, j + 1]:
                    total = gain + _match_score(length, expected[j], spread)
                    if total > best[k + 1, j + 1]:
                        best[k + 1, j + 1], steps[k + 1, j + 1] = total, (k - i + 1) * _STEP + 1
            span, gain, found = expected[j], moved, words[i, j]
            for k in range(j + 1, min(j + MOST_JOINED, places)):
                gain -= BREAK_COST if held[k] else SHOWN_COST
                span, found = span + expected[k], max(found, words[i, k])
                if gain + found + BEST_SCORE > best[i + 1, k + 1]:
                    total = gain + found + _match_score(lengths[i], span, spread)
                    if total > best[i + 1, k + 1]:
                        best[i + 1, k + 1], steps[i + 1, k + 1] = total, _STEP + k - j + 1

"""Matching a book's verses to the canonical ones by length (Gale and Church 1993) and by words.

Scores are log-likelihood ratios: a true match against unrelated verses.
"""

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
UNRELATED_SPREAD = 0.45


@compiled
def match_score(length: float, expected: float, spread: float) -> float:
    """Log length ratios follow Student's t with 4 degrees of freedom, wider for short verses."""
    spread *= np.sqrt(0.5 + 0.5 / expected)
    related = np.log(0.375 / spread) - 2.5 * np.log1p((np.log(length / expected) / spread) ** 2 / 4)
    unrelated = np.log(0.375 / UNRELATED_SPREAD) - 2.5 * np.log1p(
        (np.log(expected) / UNRELATED_SPREAD) ** 2 / 4
    )
    return float(max(related - max(unrelated, -1.0), WORST_SCORE))


@compiled
def match_book(
    lengths: Array, stated: Array, known: Array, expected: Array, spread: float, words: Array
) -> tuple[Array, Array]:
    """The canonical verse of each of the edition's verses, and the score of that match.

    `stated` is the place in `expected` that a verse's id gives it. Where `known` is false the id is
    none of the canonical ones, and `stated` is the place before it. `words` scores each verse's
    words in each place.
    """
    verses, places = len(lengths), len(expected)
    held = np.zeros(places, np.bool_)
    held[stated[known]] = True
    gap_cost = np.where(held, BREAK_COST, 0.0)
    # best[i, j]: the score of matching the first i verses to the first j places.
    best = np.full((verses + 1, places + 1), -np.inf, np.float32)
    steps = np.zeros((verses + 1, places + 1, 2), np.int8)
    best[0, 0] = 0.0

    def offer(i: int, j: int, taken: int, covered: int, gain: float) -> None:
        if best[i, j] + gain > best[i + taken, j + covered]:
            best[i + taken, j + covered] = best[i, j] + gain
            steps[i + taken, j + covered] = (taken, covered)

    for i in range(verses + 1):
        first = max(stated[i - 1] - BAND, 0) if i else 0
        last = min(stated[i] + BAND, places) if i < verses else places
        for j in range(first, last + 1):
            if j < places:
                offer(i, j, 0, 1, -gap_cost[j])
            if i == verses:
                continue
            offer(i, j, 1, 0, -(BREAK_COST if known[i] else 3 * SHOWN_COST))
            if j == places:
                continue
            length, cost = 0.0, 0.0 if stated[i] == j else MOVE_COST
            for k in range(i, min(i + MOST_JOINED, verses)):
                if k > i and not known[k]:
                    cost += SHOWN_COST
                elif k > i and stated[k] != stated[k - 1]:
                    cost += BREAK_COST
                length += lengths[k]
                cost -= words[k, j]
                offer(i, j, k - i + 1, 1, match_score(length, expected[j], spread) - cost)
            span, cost = expected[j], 0.0 if stated[i] == j else MOVE_COST
            for k in range(j + 1, min(j + MOST_JOINED, places)):
                cost += BREAK_COST if held[k] else SHOWN_COST
                span += expected[k]
                gain = match_score(lengths[i], span, spread) + words[i, j : k + 1].max()
                offer(i, j, 1, k - j + 1, gain - cost)

    matches = np.full(verses, SURPLUS)
    scores = np.zeros(verses)
    i, j = verses, places
    while i > 0:
        taken, covered = steps[i, j]
        i, j = i - taken, j - covered
        if taken and covered == 1:
            matches[i : i + taken] = j
            scores[i] = match_score(lengths[i : i + taken].sum(), expected[j], spread)
            scores[i : i + taken] += words[i : i + taken, j]
        elif taken and covered:
            matches[i] = SPANNING
    return matches, scores

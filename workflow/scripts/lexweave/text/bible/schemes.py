"""Which standard versification each book of an edition follows, by its ids and its lengths."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from lexweave.text.bible.verses import Verse, book_of, chapter_of
from lexweave.text.bible.versification import CANONICAL, SCHEMES, canonical, chapter_lengths
from lexweave.text.lengths import length_scores

# In the unit of the lengths' log-likelihoods.
OTHER_SCHEME_COST = 3.0
SHORT_CHAPTER_COST = 2.0
"""Of a chapter that ends earlier than the scheme's, as one in an excerpt may."""
LONG_CHAPTER_COST, MOST_COUNTED = 6.0, 10
"""Of a chapter that runs on, and then 1 for each of so many verses."""


def choose_schemes(editions: Sequence[Sequence[Verse]]) -> list[dict[str, str]]:
    """For each edition, whose verses are in order, the scheme of each book."""
    books = [
        {book: [*verses] for book, verses in groupby(edition, lambda verse: book_of(verse.id))}
        for edition in editions
    ]
    chosen: list[dict[str, str]] = [{} for _ in editions]
    for book in sorted({book for edition in books for book in edition}):
        costs = {n: _id_costs(edition[book]) for n, edition in enumerate(books) if book in edition}
        # The edition whose ids fit a scheme best shows the others how long each verse is.
        guide, *others = sorted(costs, key=lambda n: min(costs[n].values()))
        chosen[guide][book] = min(costs[guide], key=costs[guide].__getitem__)
        expected = None
        for n in others:
            if len(costs[n]) > 1:
                expected = expected or _lengths(books[guide][book], chosen[guide][book])
                for scheme in costs[n]:
                    costs[n][scheme] -= _fit(_lengths(books[n][book], scheme), expected)
            chosen[n][book] = min(costs[n], key=costs[n].__getitem__)
    return chosen


def _id_costs(verses: Sequence[Verse]) -> dict[str, float]:
    """Only the canonical scheme, if each chapter ends where that has it end."""
    last = {chapter_of(verse): int(verse[5:]) for verse, _ in verses}
    costs = {}
    for scheme in SCHEMES:
        over = [end - chapter_lengths(scheme).get(chapter, 0) for chapter, end in last.items()]
        costs[scheme] = OTHER_SCHEME_COST * (scheme != CANONICAL) + sum(
            LONG_CHAPTER_COST + min(count, MOST_COUNTED) if count > 0 else SHORT_CHAPTER_COST
            for count in filter(None, over)
        )
        if not costs[CANONICAL]:
            break
    return costs


def _lengths(verses: Sequence[Verse], scheme: str) -> dict[str, int]:
    lengths: dict[str, int] = defaultdict(int)
    for verse, text in verses:
        if text and (place := canonical(verse, scheme)):
            lengths[place] += len(text)
    return lengths


def _fit(lengths: Mapping[str, int], expected: Mapping[str, int]) -> float:
    ratios = np.log(
        [length / expected[verse] for verse, length in lengths.items() if verse in expected]
    )
    return float(length_scores(ratios - np.median(ratios)).sum()) if len(ratios) else 0.0

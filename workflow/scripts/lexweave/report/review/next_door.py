"""Whether a sentence is translated better by the one before or after its own."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from lexweave.links.lexicon import Lexicon
from lexweave.ragged import Array
from lexweave.text.numbered import Text

LEAST_COUNT, LEAST_SHARE = 2, 0.05
"""Of a word pair. One that was linked only once may have been linked here."""
LEAST_MATCH, MARGIN = 0.2, 1.5


def better_next_door(rows: Array, texts: Sequence[Text], lexicon: Lexicon) -> Array:
    """For each of `rows`. `texts` have these and their neighbours, with rows for ids."""
    lowered = [text.lowered() for text in texts]
    types = [
        _places(words, text.vocabulary)[side]
        for words, text, side in zip(lexicon.vocabularies, lowered, lexicon.types, strict=True)
    ]
    rarities = [
        np.log((lexicon.counts.sum() + 2) / (np.bincount(s + 1, lexicon.counts, size + 1)[1:] + 1))
        for s, size in zip(types, (len(text.vocabulary) for text in lowered), strict=True)
    ]
    kept = (lexicon.counts >= LEAST_COUNT) & (lexicon.shares.max(0) >= LEAST_SHARE)
    kept &= np.minimum(*types) >= 0
    partners = defaultdict(set)
    for word, partner in zip(*(side[kept].tolist() for side in types), strict=True):
        partners[word].add(partner)
    places = {row: place for place, row in enumerate(texts[0].ids.tolist())}
    weights = [rarity.tolist().__getitem__ for rarity in rarities]

    @cache
    def words(side: int, row: int) -> set[int]:
        return set(lowered[side].tokens[places[row]].tolist()) if row in places else set()

    def match(first: int, second: int) -> float:
        """The share of the two sentences' words that have a translation in the other, by rarity."""
        own, others = words(0, first), words(1, second)
        met = {word: found for word in own if (found := partners[word] & others)}
        found_weight = sum(map(weights[0], met)) + sum(map(weights[1], set().union(*met.values())))
        return found_weight / (sum(map(weights[0], own)) + sum(map(weights[1], others)) or 1)

    return np.array(
        [
            max(match(row, row - 1), match(row, row + 1))
            > max(MARGIN * match(row, row), LEAST_MATCH)
            for row in rows.tolist()
        ],
        bool,
    )


def _places(words: Sequence[str], vocabulary: Sequence[str]) -> Array:
    """Of each word in the vocabulary, or -1."""
    places = {word: place for place, word in enumerate(vocabulary)}
    return np.array([places.get(word, -1) for word in words], int)

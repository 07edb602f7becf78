"""The sentences whose corrected links would teach the aligner most."""

from collections.abc import Sequence

import numpy as np

from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.text.numbered import Text

SUGGESTED = 30
LENGTHS, MOST_TOKENS = (0.7, 0.93), 100
"""A long sentence teaches more, up to where it is tiresome: quantiles, and both sides' tokens."""
KEPT_WORTH = 0.5


def suggest(texts: Sequence[Text], links: Links, allowed: Array) -> list[int]:
    """Rows of two texts with the same ids, chosen one by one for the worth of their words.

    A word is worth the uncertainty of its links in the whole text, and less each time it is taken.
    """
    lengths = texts[0].tokens.lengths + texts[1].tokens.lengths
    allowed = allowed & (texts[0].tokens.lengths > 0) & (texts[1].tokens.lengths > 0)
    ordered = np.sort(lengths[allowed])
    if not len(ordered):
        return []
    stop = min(round(LENGTHS[1] * len(ordered)), int(ordered.searchsorted(MOST_TOKENS, "right")))
    stop = max(stop, min(SUGGESTED, len(ordered)))
    start = max(stop - max(round((LENGTHS[1] - LENGTHS[0]) * len(ordered)), SUGGESTED), 0)
    candidates = np.flatnonzero(
        allowed & (lengths >= ordered[start]) & (lengths <= ordered[stop - 1])
    )

    worths: list[Array] = []
    keys = []
    for text, ends in zip(texts, links.tokens(texts), strict=True):
        support = np.zeros(len(text.tokens.values))
        support[ends] = 1 if links.confidence is None else links.confidence.values
        tokens = text.tokens.take(candidates)
        keys.append(tokens.row_of_value << 32 | tokens.values + sum(map(len, worths)))
        worths.append(np.bincount(text.tokens.values, 1 - support, len(text.vocabulary)))
    ordered = np.sort(np.concatenate(keys))
    places, words = np.divmod(ordered[np.diff(ordered, prepend=-1) > 0], 2**32)
    worth = np.concatenate(worths)
    chosen: list[int] = []
    for _ in range(min(SUGGESTED, len(candidates))):
        gains = np.bincount(places, worth[words], len(candidates))
        gains[chosen] = -1
        chosen.append(int(gains.argmax()))
        worth[words[places == chosen[-1]]] *= KEPT_WORTH
    return candidates[chosen].tolist()

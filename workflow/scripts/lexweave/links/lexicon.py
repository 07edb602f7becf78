"""The bilingual lexicon that a pair's links give."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

SURE = 0.7
"""Less certain links are mostly those of articles and other words that lean on a neighbour."""


class Entry(NamedTuple):
    word_a: str
    word_b: str
    count: int  # type: ignore[assignment]
    share_of_a: float
    share_of_b: float


def _linked_types(links: Links, texts: Sequence[Text]) -> list[Array]:
    return [text.tokens.values[ends] for text, ends in zip(texts, links.tokens(texts), strict=True)]


def with_shares(links: Links, texts: Sequence[Text]) -> Links:
    """A score for links that have none: the mean of the two shares that the lexicon gives."""
    first, second = _linked_types(links, texts)
    pairs = np.unique(first.astype(np.int64) << 32 | second, return_inverse=True)[1]
    together, *alone = (np.bincount(keys)[keys] for keys in (pairs, first, second))
    shares = (together / alone[0] + together / alone[1]) / 2
    return replace(links, confidence=Ragged(shares, links.first.offsets))


def count_links(links: Links, texts: Sequence[Text]) -> list[Entry]:
    """How often each two types are surely linked, and what share that is of the links of each."""
    first, second = _linked_types(
        links if links.confidence is None else links.surer_than(SURE), texts
    )
    keys, counts = np.unique(first.astype(np.int64) << 32 | second, return_counts=True)
    words, shares = [], []
    for text, types in zip(texts, np.divmod(keys, 2**32), strict=True):
        words.append([text.vocabulary[number] for number in types.tolist()])
        shares.append((counts / np.bincount(types, counts)[types]).tolist())
    entries = map(Entry, words[0], words[1], counts.tolist(), shares[0], shares[1])
    return sorted(entries, key=lambda entry: (entry.word_a, -entry.count, entry.word_b))

"""The bilingual lexicon that a pair's links give."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

SURE = 0.7
"""Less certain links are mostly those of articles and other words that lean on a neighbour."""


def _linked_types(links: Links, texts: Sequence[Text]) -> list[Array]:
    return [text.tokens.values[ends] for text, ends in zip(texts, links.tokens(texts), strict=True)]


def with_shares(links: Links, texts: Sequence[Text]) -> Links:
    """A score for links that have none: the mean of the two shares that the lexicon gives."""
    first, second = _linked_types(links, texts)
    pairs = np.unique(first.astype(np.int64) << 32 | second, return_inverse=True)[1]
    together, *alone = (np.bincount(keys)[keys] for keys in (pairs, first, second))
    shares = (together / alone[0] + together / alone[1]) / 2
    return replace(links, confidence=Ragged(shares, links.first.offsets))


def count_links(links: Links, texts: Sequence[Text]) -> pa.Table:
    """How often each two types are surely linked, and what share that is of the links of each."""
    first, second = _linked_types(
        links if links.confidence is None else links.surer_than(SURE), texts
    )
    keys, counts = np.unique(first.astype(np.int64) << 32 | second, return_counts=True)
    columns = {}
    for side, text, types in zip("ab", texts, np.divmod(keys, 2**32), strict=True):
        columns[f"word_{side}"] = pa.array(text.vocabulary, pa.string()).take(types)
        columns[f"share_of_{side}"] = counts / np.bincount(types, counts)[types]
    table = pa.table(columns | {"count": counts})
    table = table.select(["word_a", "word_b", "count", "share_of_a", "share_of_b"])
    return table.sort_by(
        [("word_a", "ascending"), ("count", "descending"), ("word_b", "ascending")]
    )

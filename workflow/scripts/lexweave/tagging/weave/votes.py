"""Each target word's votes for tags, which come over direct links and through bridges."""

from collections.abc import Iterable, Mapping

import numpy as np
from scipy.sparse import csr_array

from lexweave.bilingual.directed import FULL_WEIGHT, UNLINKED, Directed
from lexweave.corpus.types import Types
from lexweave.ragged import Array, Ragged
from lexweave.tagging.text import TAGS, one_hot

ONE_WAY = 0.1
"""The trust in a link that only one direction of eflomal found."""
BRIDGED = 0.3
"""What a path through one bridge counts, beside a direct link."""


def link_matrix(directed: Directed, first: Types, second: Types) -> csr_array:
    """All tokens of the first edition by all of the second: the trust in each link."""
    starts = [
        text.tokens.offsets[text.verses.searchsorted(directed.verses)] for text in (first, second)
    ]
    shape = len(first.tokens.values), len(second.tokens.values)
    reverse = _one_way(directed.reverse, directed.reverse_weight, starts, shape)
    forward = _one_way(directed.forward, directed.forward_weight, starts[::-1], shape[::-1]).T
    return (ONE_WAY * (forward + reverse) + (1 - 2 * ONE_WAY) * forward.minimum(reverse)).tocsr()


def _one_way(
    partners: Ragged, weights: Ragged, starts: list[Array], shape: tuple[int, int]
) -> csr_array:
    linked = np.flatnonzero(partners.values != UNLINKED)
    verse = partners.row_of_value[linked]
    tokens = starts[0][verse] + linked - partners.offsets[verse]
    trust = np.sqrt(weights.values[linked] / np.float32(FULL_WEIGHT))
    return csr_array((trust, (tokens, starts[1][verse] + partners.values[linked])), shape)


def gather_votes(
    target: str,
    tags: Mapping[str, Array],
    weights: Mapping[str, float],
    editions: Mapping[str, Types],
    pairs: Iterable[Directed],
) -> Array:
    """Target tokens by tags. `tags` and `weights` are by source; any edition can be a bridge."""
    links = {}
    for pair in pairs:
        first, second = pair.editions
        links[first, second] = link_matrix(pair, editions[first], editions[second])
        links[second, first] = links[first, second].T
    votes = np.zeros((len(editions[target].tokens.values), len(TAGS)), np.float32)
    for source, own in tags.items():
        tagged = csr_array(one_hot(own)) * (weights[source] / sum(weights.values()))
        if (target, source) in links:
            votes += (links[target, source] @ tagged).toarray()
        for bridge in editions:
            if (target, bridge) in links and (bridge, source) in links:
                bridged = links[target, bridge] @ (links[bridge, source] @ tagged)
                votes += BRIDGED * bridged.toarray()
    return votes

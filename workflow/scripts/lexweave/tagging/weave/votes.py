"""Each target word's votes for tags, which come from the sources over weave's posteriors."""

from collections.abc import Iterable, Mapping

import numpy as np
from scipy.sparse import csr_array

from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.sentence import ONE
from lexweave.alignment.weave.words import Key, Words
from lexweave.ragged import Array
from lexweave.tagging.tagged import TAGS, one_hot

DIRECT, BRIDGED = 1.3, 0.39
"""The votes of a certain link to every source, and of a certain path through one bridge."""


def link_weights(pair: Posteriors, first: Words, second: Words) -> csr_array:
    """All tokens of the first edition by all of the second.

    A link counts by its posterior, and by how often its two stems are linked to each other.
    """
    ends, agreed = pair.links.tokens([first.text, second.text]), pair.agreed / ONE
    firsts, seconds = (
        np.unique(words.keys[Key.LONG_STEM], return_inverse=True)[1][words.text.tokens.values[end]]
        for words, end in zip((first, second), ends, strict=True)
    )
    pairs = np.unique(firsts.astype(np.int64) << 32 | seconds, return_inverse=True)[1]
    together, *alone = (np.bincount(keys, agreed)[keys] for keys in (pairs, firsts, seconds))
    share = sum(together / np.maximum(links, 1e-6) for links in alone) / 2
    shape = len(first.text.tokens.values), len(second.text.tokens.values)
    return csr_array(((agreed * np.sqrt(share)).astype(np.float32), tuple(ends)), shape)


def gather_votes(
    target: str,
    tags: Mapping[str, Array],
    weights: Mapping[str, float],
    words: Mapping[str, Words],
    posteriors: Iterable[Posteriors],
) -> Array:
    """Target tokens by tags. `tags` and `weights` are by source; any edition can be a bridge."""
    links = {}
    for pair in posteriors:
        first, second = pair.editions
        links[first, second] = link_weights(pair, words[first], words[second])
        links[second, first] = links[first, second].T
    votes = np.zeros((len(words[target].text.tokens.values), len(TAGS)), np.float32)
    for source, source_tags in tags.items():
        tagged = csr_array(one_hot(source_tags)) * (weights[source] / sum(weights.values()))
        votes += DIRECT * (links[target, source] @ tagged).toarray()
        for bridge in words:
            if (target, bridge) in links and (bridge, source) in links:
                paths = links[target, bridge] @ (links[bridge, source] @ tagged)
                votes += BRIDGED * paths.toarray()
    return votes

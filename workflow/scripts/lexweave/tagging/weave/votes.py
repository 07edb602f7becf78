"""Each target word's votes for tags, which come over weave's links from the sources."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lexweave.bilingual.links import Links
from lexweave.corpus.types import Types
from lexweave.ragged import Array
from lexweave.tagging.text import TAGS

SHARPNESS = 8
"""A link votes with its confidence to this power. Doubtful ones often join an article to a noun."""
FULL_VOTE = 2.5
"""What a word gets if it has a certain link to every source."""


class Source(NamedTuple):
    text: Types
    tags: Array
    weight: float
    links: Links
    """From the target to this source."""


def gather_votes(target: Types, sources: Iterable[Source]) -> Array:
    """Target tokens by tags."""
    votes, total = np.zeros((len(target.tokens.values), len(TAGS)), np.float32), 0.0
    for text, tags, weight, links in sources:
        assert links.confidence is not None
        own, theirs = links.tokens([target, text])
        np.add.at(votes, (own, tags[theirs]), weight * links.confidence.values**SHARPNESS)
        total += weight
    return votes * np.float32(FULL_VOTE / total)

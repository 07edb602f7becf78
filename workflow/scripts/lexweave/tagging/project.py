"""The paper's projection of tags over links (Imani et al. 2022, section 4.3)."""

from collections.abc import Sequence

import numpy as np

from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.tagging.tagged import TAGS, Tagged, X
from lexweave.text.numbered import Text

MOST_UNTAGGED = 0.5


def project(target: Text, sources: Sequence[Tagged], links: Sequence[Links]) -> Tagged:
    """Each word takes the commonest tag of its partners, or X. A tie goes to the earlier source.

    Links have the target first. Sentences that are mostly X are dropped.
    """
    votes = np.zeros((len(target.tokens.values), len(TAGS)))
    for rank, (source, pair) in enumerate(zip(sources, links, strict=True), 1):
        verses, rows, linked = np.intersect1d(target.ids, pair.verses, return_indices=True)
        first, second = pair.first.take(linked), pair.second.take(linked)
        starts = source.text.tokens.offsets[source.text.ids.searchsorted(verses)]
        words = target.tokens.offsets[rows][first.row_of_value] + first.values
        tags = source.tags[starts[second.row_of_value] + second.values]
        np.add.at(votes, (words, tags), 1 + 1e-3 / 2**rank)
    tags = np.where(votes.any(1), votes.argmax(1), X).astype(np.int8)
    untagged = np.bincount(target.tokens.row_of_value, tags == X, len(target.ids))
    kept = np.flatnonzero(untagged <= MOST_UNTAGGED * target.tokens.lengths)
    if not len(kept):
        raise UserError("no verse has tags for half of its words; the editions may not be parallel")
    return Tagged(target, tags).take(kept)

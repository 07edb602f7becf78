"""The evidence of words for a match of two verses, which lengths cannot give in poetry or lists.

Most of an edition is numbered right, so it shows which of the reference's words goes with each of
its own: that word's anchor. A verse belongs where the anchors of its words are found.
"""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.text.bible.draft import Outline
from lexweave.text.bible.reference import Reference, number_chapters
from lexweave.text.incidence import incidence

MIN_SHARED_VERSES = 4
MIN_DICE = 0.2
MAX_SHARE = 0.1  # a word in more of the verses tells little, and costs most
TEMPER = 0.6  # the words of a verse are not independent witnesses
SCORE_RANGE = (-5.0, 15.0)


class Anchors:
    def __init__(self, name: str, outline: Outline, reference: Reference) -> None:
        words = max(stop for _, stop in reference.word_ranges.values())
        self._theirs = incidence(reference.words, words)
        start, stop = reference.word_ranges.get(name, (0, 0))
        self._theirs.data[(start <= self._theirs.indices) & (self._theirs.indices < stop)] = 0
        self._theirs.eliminate_zeros()
        own = incidence(outline.stems.tokens, len(outline.stems.vocabulary))
        places = reference.places(outline.verses)
        paired = np.flatnonzero(places >= 0)
        anchor, found = _learn(own[paired], self._theirs[places[paired]])

        rows, types = own.nonzero()
        rows, types = rows[anchor[types] >= 0], types[anchor[types] >= 0]
        near = np.minimum(reference.verses.searchsorted(outline.verses), len(reference.verses) - 1)
        by_chance = self._chance(reference, near[rows], anchor[types])
        found = np.maximum(found[types], by_chance)
        if_absent = np.log((1 - found) / (1 - by_chance))
        gain = np.log(found / by_chance) - if_absent
        self._if_absent = np.bincount(rows, if_absent, own.shape[0])
        self._gain = csr_array((gain, (rows, anchor[types])), (own.shape[0], words))

    def scores(self, rows: Array, places: Array) -> Array:
        """Log-likelihood ratios for these verses of the edition in these reference places."""
        present = (self._gain[rows] @ self._theirs[places].T).toarray()
        return np.asarray(np.clip(TEMPER * (present + self._if_absent[rows, None]), *SCORE_RANGE))

    def _chance(self, reference: Reference, places: Array, words: Array) -> Array:
        """How likely each word is in any one verse of the chapter around its place."""
        if not len(words):
            return np.empty(0)
        chapters = number_chapters(reference.verses)
        members = csr_array((np.ones(len(chapters)), (chapters, np.arange(len(chapters)))))
        counts = members @ self._theirs
        counts.sort_indices()
        chapter = chapters[places]
        return np.asarray((counts[chapter, words] + 0.5) / (np.bincount(chapters)[chapter] + 10))


def _learn(own: csr_array, theirs: csr_array) -> tuple[Array, Array]:
    """For each own type, its anchor (or -1) and how often a verse with the type has the anchor."""
    own_counts, their_counts = own.sum(0), theirs.sum(0)
    types, words = (
        np.flatnonzero((counts >= MIN_SHARED_VERSES) & (counts <= MAX_SHARE * own.shape[0]))
        for counts in (own_counts, their_counts)
    )
    shared = (own[:, types].T.tocsr() @ theirs[:, words]).tocoo()
    often = shared.data >= MIN_SHARED_VERSES
    types, words, counts = types[shared.row[often]], words[shared.col[often]], shared.data[often]
    dice = 2 * counts / (own_counts[types] + their_counts[words])
    ranked = np.flatnonzero(dice >= MIN_DICE)
    ranked = ranked[np.argsort(-dice[ranked], kind="stable")]
    best = ranked[np.unique(types[ranked], return_index=True)[1]]
    anchor, found = np.full(own.shape[1], -1), np.zeros(own.shape[1])
    anchor[types[best]] = words[best]
    # The verse being judged has voted for its own stated place; take that vote out.
    found[types[best]] = (counts[best] - 1) / (own_counts[types[best]] + 1)
    return anchor, found

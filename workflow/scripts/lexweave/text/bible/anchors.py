"""The evidence of words for a match of two verses, which lengths cannot give in poetry or lists.

Most of an edition is numbered right, so it shows which of the reference's words goes with each of
its own: that word's anchor. A verse belongs where the anchors of its words are found.
"""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array
from lexweave.text.bible.outline import Outline
from lexweave.text.bible.reference import Reference, number_chapters
from lexweave.text.incidence import incidence

MIN_SHARED_VERSES = 4
SAMPLED_VERSES = 60
MIN_DICE = 0.2
MAX_SHARE = 0.1  # a word in more of the verses tells little, and costs most
TEMPER = 0.6  # the words of a verse are not independent witnesses
SCORE_RANGE = (-5.0, 15.0)


class Anchors:
    def __init__(self, name: str, outline: Outline, reference: Reference) -> None:
        words, held = max(stop for _, stop in reference.word_ranges.values()), reference.words
        ones, shape = np.ones(len(held.values), np.float32), (len(held), words)
        self._theirs = csr_array((ones, held.values, held.offsets), shape, copy=True)
        start, stop = reference.word_ranges.get(name, (0, 0))
        self._theirs.data[(start <= self._theirs.indices) & (self._theirs.indices < stop)] = 0
        self._theirs.eliminate_zeros()
        ours = incidence(outline.stems, outline.types)
        places = reference.places(outline.verses)
        paired = np.flatnonzero(places >= 0)
        anchor, found = _learn(ours[paired], self._theirs[places[paired]])

        rows, types = ours.nonzero()
        rows, types = rows[anchor[types] >= 0], types[anchor[types] >= 0]
        near = np.minimum(reference.verses.searchsorted(outline.verses), len(reference.verses) - 1)
        by_chance = self._chance(reference, near[rows], anchor[types])
        found = np.maximum(found[types], by_chance)
        if_absent = np.log((1 - found) / (1 - by_chance))
        gain = np.log(found / by_chance) - if_absent
        self._if_absent = np.bincount(rows, if_absent, ours.shape[0])
        self._gain = csr_array((gain, (rows, anchor[types])), (ours.shape[0], words))

    def scores(self, rows: Array, places: Array) -> Array:
        """Log-likelihood ratios for these verses of the edition in these reference places."""
        present = (self._gain[rows] @ self._theirs[places].T).toarray()
        return np.asarray(np.clip(TEMPER * (present + self._if_absent[rows, None]), *SCORE_RANGE))

    def scores_in_place(self, places: Array) -> Array:
        """The same for each verse in one place."""
        present = self._gain.multiply(self._theirs[places]).sum(1)
        return np.asarray(np.clip(TEMPER * (present + self._if_absent), *SCORE_RANGE))

    def _chance(self, reference: Reference, places: Array, words: Array) -> Array:
        """How likely each word is in any one verse of the chapter around its place."""
        if not len(words):
            return np.empty(0)
        chapters = number_chapters(reference.verses)
        members = csr_array(
            (np.ones(len(chapters), np.float32), (chapters, np.arange(len(chapters))))
        )
        used = np.flatnonzero(np.bincount(words))
        counts = (members @ self._theirs[:, used]).toarray()
        chapter, column = chapters[places], np.cumsum(np.bincount(words) > 0)[words] - 1
        return np.asarray((counts[chapter, column] + 0.5) / (np.bincount(chapters)[chapter] + 10))


def _learn(ours: csr_array, theirs: csr_array) -> tuple[Array, Array]:
    """For each of our types, its anchor (or -1) and how often a verse with it has the anchor."""
    our_counts, their_counts = ours.sum(0), theirs.sum(0)
    types, words = (
        np.flatnonzero((counts >= MIN_SHARED_VERSES) & (counts <= MAX_SHARE * ours.shape[0]))
        for counts in (our_counts, their_counts)
    )
    # A common type shows its anchor in an even sample of its verses.
    sampled = ours[:, types].T.tocsr()
    steps = -(-our_counts[types].astype(int) // SAMPLED_VERSES)
    ranks = np.arange(sampled.nnz) - np.repeat(sampled.indptr[:-1], np.diff(sampled.indptr))
    sampled.data[ranks % np.repeat(steps, np.diff(sampled.indptr)) > 0] = 0
    sampled.eliminate_zeros()
    shared = sampled @ theirs[:, words]
    often = np.flatnonzero(shared.data >= MIN_SHARED_VERSES)
    rows = shared.indptr.searchsorted(often, "right") - 1
    types, words = types[rows], words[shared.indices[often]]
    counts = shared.data[often] * our_counts[types] / np.diff(sampled.indptr)[rows]
    counts = np.minimum(counts, their_counts[words])
    dice = 2 * counts / (our_counts[types] + their_counts[words])
    ranked = np.flatnonzero(dice >= MIN_DICE)
    ranked = ranked[np.argsort(-dice[ranked], kind="stable")]
    best = ranked[np.unique(types[ranked], return_index=True)[1]]
    anchor, found = np.full(ours.shape[1], -1), np.zeros(ours.shape[1])
    anchor[types[best]] = words[best]
    # The verse being judged has voted for its own stated place; take that vote out.
    found[types[best]] = (counts[best] - 1) / (our_counts[types[best]] + 1)
    return anchor, found

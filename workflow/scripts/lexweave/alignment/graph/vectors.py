"""Sentence-ID word vectors (Levy et al. 2017): types that share verses lie close, in any language.

Skip-gram on (type, verse) pairs factorises their PMI matrix implicitly; this does it directly.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, vstack
from sklearn.utils.extmath import randomized_svd

from lexweave.alignment.graph.word_table import DIMENSIONS, WordTable
from lexweave.text.incidence import incidence
from lexweave.text.numbered import Text

MIN_VERSES = 3


def embed_words(editions: Sequence[Text], seed: int) -> WordTable:
    verses = np.unique(np.concatenate([edition.ids for edition in editions]))
    blocks, frequent = [], []
    for edition in editions:
        by_type = incidence(edition.tokens, len(edition.vocabulary)).T.tocsr()
        frequent.append(np.diff(by_type.indptr) >= MIN_VERSES)
        pmi = _positive_pmi(by_type)[np.flatnonzero(frequent[-1])]
        columns = verses.searchsorted(edition.ids).astype(np.int32)[pmi.indices]
        blocks.append(csr_array((pmi.data, columns, pmi.indptr), (pmi.shape[0], len(verses))))
    matrix = vstack(blocks, format="csr")

    vectors = np.zeros((matrix.shape[0] + 1, DIMENSIONS), np.float32)
    if rank := min(DIMENSIONS, *matrix.shape):
        # The long side is projected afterwards, which spares the decomposition most of its work.
        basis = randomized_svd(matrix.T, rank, n_iter=2, transpose=False, random_state=seed)[0]
        vectors[1:, :rank] = matrix @ basis
    # Unit variance in each dimension, on average, like the features that they are joined with.
    vectors *= np.sqrt(DIMENSIONS) / np.maximum(
        np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9
    )
    kept = np.concatenate(frequent)
    first_type = np.cumsum([0, *map(len, frequent)])[:-1]
    return WordTable(vectors, (kept.cumsum() * kept).astype(np.int32), first_type)


def _positive_pmi(by_type: csr_array) -> csr_array:
    """Within one edition, so that a New Testament's words are not marked by being only there."""
    type_counts, verse_counts = np.diff(by_type.indptr), by_type.sum(0)
    expected = np.repeat(type_counts, type_counts) * verse_counts[by_type.indices] / by_type.nnz
    pmi = np.maximum(-np.log(expected), 0).astype(np.float32)
    return csr_array((pmi, by_type.indices, by_type.indptr), by_type.shape)

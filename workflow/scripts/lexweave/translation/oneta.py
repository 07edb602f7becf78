"""Orthonormal explicit topic analysis (section 2.2; McCrae et al. 2013).

Each term is a document: itself, and the words of the sentences that hold it. The topics are the
pairs that a pivot joins with no rival. No sentence is ever compared with its translation.
"""

import numpy as np
import pandas as pd
from scipy.linalg import pinvh
from scipy.sparse import csr_array, diags_array, hstack
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from lexweave.ragged import Array
from lexweave.translation.distance import at_distance_two
from lexweave.translation.sparse import Pairs, cells, top_product, unit_rows, with_values
from lexweave.translation.task import Task

CONTEXT_WORDS = 300
SCALING = 0.3


def project(topics: csr_array, documents: csr_array, dense: int) -> tuple[csr_array, csr_array]:
    """`documents` times the block approximation of the pseudo-inverse of `topics`; both are rows.

    The first `dense` topics and their words make the block A, which is inverted exactly. The other
    topics' other words make C, whose columns are taken to be orthogonal. Returns the coordinates on
    those two groups of topics.
    """
    in_a = np.zeros(topics.shape[1], bool)
    in_a[topics[:dense].indices] = True
    a, b, c = topics[:dense][:, in_a], topics[dense:][:, in_a], topics[dense:][:, ~in_a]
    lower = documents[:, ~in_a] @ c.T @ diags_array(1 / np.maximum(c.multiply(c).sum(1), 1e-12))
    overlaps = (documents[:, in_a] @ a.T - lower @ (b @ a.T)).tocsr()
    # Most terms are not in the corpus, and have nothing to be solved for.
    some = np.flatnonzero(np.diff(overlaps.indptr))
    solved = overlaps[some].toarray() @ pinvh((a @ a.T).toarray()) if len(some) else overlaps[:0]
    placed = cells(1, some, np.arange(len(some)), (documents.shape[0], len(some)))
    return placed @ csr_array(solved), csr_array(lower)


def term_documents(terms: list[str], sentences: list[str]) -> csr_array:
    """Terms by TF-IDF weights: first a column for each term itself, then the corpus's words."""
    itself = cells(1, np.arange(len(terms)), np.arange(len(terms)), (len(terms),) * 2)
    counter = CountVectorizer(analyzer=str.split, binary=True, dtype=np.float32)
    if not sentences:
        return itself
    holding = csr_array(counter.fit_transform(sentences))
    word = np.array([counter.vocabulary_.get(term.lower(), -1) for term in terms])
    known = np.flatnonzero(word >= 0)
    occurring = cells(1, known, word[known], (len(terms), holding.shape[1])) @ holding.T
    weighted = csr_array(TfidfTransformer().fit_transform(holding))
    contexts = unit_rows(top_product(occurring, weighted, CONTEXT_WORDS))
    return hstack([itself, contexts], format="csr")


def oneta(task: Task, pairs: Pairs, texts: pd.DataFrame, dense: int) -> Array:
    """The cosine of each pair's two projections, scaled as in McCrae's system of 2019."""
    joined = with_values(at_distance_two(task), 1)
    near = Pairs.of(joined)
    topics = near.take((joined.sum(1)[near.rows] == 1) & (joined.sum(0)[near.columns] == 1))
    documents = []
    for language, nodes in zip(task.pair, (task.sources, task.targets), strict=True):
        sentences = texts.text[texts.language == language].tolist()
        if task.graph.lossy:
            sentences = [" ".join(task.graph.spelt(text.split())) for text in sentences]
        documents.append(term_documents(list(task.graph.spelling[nodes]), sentences))
    # The longest documents overlap most, so they go in the exact block.
    lengths = np.minimum(
        *(np.diff(side.indptr)[end] for side, end in zip(documents, topics, strict=True))
    )
    topics = topics.take(np.argsort(-lengths, kind="stable"))
    dense = min(dense, int(np.count_nonzero(lengths > 1)))
    projected = (
        unit_rows(hstack(project(side[end], side, dense), format="csr"))
        for side, end in zip(documents, topics, strict=True)
    )
    return np.minimum(np.abs(pairs.dots(*projected)), 1) ** SCALING

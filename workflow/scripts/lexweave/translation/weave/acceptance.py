"""Which candidates go into the dictionary."""

import numpy as np

from lexweave.ragged import Array
from lexweave.translation.sparse import rank_within
from lexweave.translation.weave.candidates import Candidates

SAFE = 0.5
"""The share of such cognates that the dictionaries must confirm."""
_WITNESSES = (
    *("pivots", "pivot_homographs", "walk3", "walk4"),
    *("linked_linked", "linked_listed", "direct", "encoder_near"),
)
_SAFETIES = ("safety", "pivot_safety")


def accepted(candidates: Candidates, confidence: Array, threshold: float) -> Array:
    """Those that reach the threshold, unless they rest on unsafe spelling alone. A source that
    would get nothing gets the best target that a pivot leads to."""
    sources = candidates.pairs.rows
    witnessed = _strongest(candidates, _WITNESSES) > 0
    kept = (confidence >= threshold) & (witnessed | (_strongest(candidates, _SAFETIES) >= SAFE))
    has_pivot = candidates.flat["pivots"] > 0
    is_best = has_pivot & (rank_within(sources, confidence + has_pivot) == 0)
    return kept | (is_best & ~np.isin(sources, sources[kept]))


def _strongest(candidates: Candidates, names: tuple[str, ...]) -> Array:
    columns = candidates.flat.items()
    return np.max([column for name, column in columns if name.removesuffix("_back") in names], 0)

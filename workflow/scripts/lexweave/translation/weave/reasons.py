"""Why a pair was proposed, in words."""

from itertools import pairwise

import numpy as np

from lexweave.translation.sparse import Pairs
from lexweave.translation.task import Task, pivots
from lexweave.translation.weave.candidates import Candidates

SHOWN_PIVOTS = 3
# A reason, and the columns of which one must reach a value for it.
_SIGNS = {
    "a pivot in another part of speech": (("pivot_homographs",), 1e-6),
    "cognate": (("edits", "respelt", "respelt_back"), 0.7),
    "cognate of a translation": (
        ("best_neighbour", "best_neighbour_back", "pivot_likeness", "pivot_likeness_back"),
        0.8,
    ),
    "corpus": (("linked_linked", "linked_listed", "linked_listed_back"), 0.05),
    "the pair's own corpus": (("direct",), 0.03),
    "encoder": (("encoder_near", "encoder_near_back"), 0.25),
}


def reasons(task: Task, candidates: Candidates) -> list[str]:
    columns = candidates.flat
    found = [[text] if text else [] for text in _pivots(task, candidates.pairs)]
    for reason, (names, least) in _SIGNS.items():
        shown = np.any([columns[name] >= least for name in names if name in columns], 0)
        for place in np.flatnonzero(shown):
            # A pivot is often spelt like its neighbour, which then says nothing more.
            if not (reason == "cognate of a translation" and found[place]):
                found[place].append(reason)
    return ["; ".join(given) or "longer paths" for given in found]


def _pivots(task: Task, pairs: Pairs) -> list[str]:
    graph = task.graph
    shared = pivots(task)[pairs.rows].multiply(pivots(task.reversed())[pairs.columns]).tocsr()
    nodes = shared.indices
    names = [
        f"{graph.languages[language]}:{word}"
        for language, word in zip(
            graph.language[nodes].tolist(), graph.spelling[nodes], strict=True
        )
    ]
    bounds = shared.indptr.tolist()
    return [
        f"pivots {', '.join(names[start : min(stop, start + SHOWN_PIVOTS)])}"
        if stop > start
        else ""
        for start, stop in pairwise(bounds)
    ]

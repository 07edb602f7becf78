"""A fixed rule for a graph with nothing to learn from, such as two dictionaries and one pivot."""

import numpy as np

from lexweave.ragged import Array
from lexweave.translation.weave.candidates import Candidates

FEATURES = ("paths", "spelling")
THRESHOLD = 0.45


def fixed_scores(candidates: Candidates) -> Array:
    """Paths and spelling as two witnesses, either of which may convince."""
    columns = candidates.flat
    near = np.minimum(np.sqrt(columns["walk2"] * columns["walk2_back"]), 1)
    far = np.minimum(np.sqrt(columns["walk3"] * columns["walk3_back"]), 1)
    alike = np.max([columns[name] for name in ("edits", "respelt", "respelt_back")], 0)
    doubt = (1 - 0.9 * near) * (1 - 0.6 * far) * (1 - 0.55 * alike**3)
    # Among a word's candidates, those well behind the best are seldom right.
    best = np.zeros(candidates.pairs.rows.max() + 1)
    np.maximum.at(best, candidates.pairs.rows, 1 - doubt)
    return (1 - doubt) ** 2 / np.maximum(best[candidates.pairs.rows], 1e-9)

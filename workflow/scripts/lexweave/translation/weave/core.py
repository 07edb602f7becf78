"""Which of the right pairs a dictionary of ordinary size would list at all.

This is a fixed rule. A model trained on the other dictionaries does worse, since it learns their
accidents, such as thousands of names that two of them share.
"""

import numpy as np

from lexweave.ragged import Array
from lexweave.translation.sparse import rank_within
from lexweave.translation.weave.features import Columns

PIVOT_DOUBT = 0.6
LEAST_SHARE = 0.135
"""Of the score that a twentieth of the accepted pairs reach."""
LARGEST = 1.3
"""Times the size of the graph's median dictionary."""


def core_pairs(columns: Columns, listed: Array, accepted: Array, median_size: float) -> Array:
    """Those of common words that several pivot languages agree on. `listed` is `Ranked.listed`."""
    if not accepted.any():
        return accepted
    agreement = 1 - PIVOT_DOUBT ** (columns["agreeing"] + 0.3)
    scores = listed**2 * agreement * np.sqrt(columns["commonness"] * columns["commonness_back"])
    high = scores >= LEAST_SHARE * np.quantile(scores[accepted], 0.95)
    return accepted & high & (rank_within(accepted, scores) < LARGEST * median_size)

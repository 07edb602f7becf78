"""Which verses hold which types."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Ragged


def incidence(tokens: Ragged, types: int) -> csr_array:
    """Verses by types: 1 where the verse holds the type, however often."""
    ones = np.ones(len(tokens.values), np.float32)
    matrix = csr_array((ones, tokens.values, tokens.offsets), (len(tokens), types), copy=True)
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return matrix

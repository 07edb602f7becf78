"""The graph of one verse: a node for each linked token of every edition, an edge for each link."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from lexweave.ragged import Array


@dataclass(frozen=True)
class VerseGraph:
    """Nodes are in order of edition, then of position."""

    verse: str
    editions: Sequence[str]
    lengths: Array
    """The verse's tokens in each edition, linked or not; 0 where the edition lacks the verse."""
    edition: Array
    position: Array
    type: Array
    """The node's type number within its edition."""
    edges: Array
    """A row of two nodes for each link."""
    weights: Array
    """In (0, 1]: how likely the link's two types are to be linked, over the whole corpus."""

    def __len__(self) -> int:
        return len(self.edition)

    @cached_property
    def first_node(self) -> Array:
        """Where each edition's nodes begin, and where the last one's end."""
        return self.edition.searchsorted(np.arange(len(self.editions) + 1))

    def nodes_of(self, edition: str) -> Array:
        number = self.editions.index(edition)
        return np.arange(self.first_node[number], self.first_node[number + 1])

    def length_of(self, edition: str) -> int:
        return int(self.lengths[self.editions.index(edition)])

    def adjacency(self) -> csr_array:
        """Symmetric, with the weights as values."""
        ends = (self.edges.T.ravel(), self.edges[:, ::-1].T.ravel())
        return csr_array((np.tile(self.weights, 2), ends), (len(self), len(self)))

    def sample_non_links(self, links: Array, random: np.random.Generator) -> Array:
        """For each link u-v, the pairs u-v' and u'-v with other nodes of the same editions.

        This is the negative sampling of Imani et al. (2022), section 3.1.2.
        """
        kept, replaced = np.concatenate([links, links[:, ::-1]]).T
        start = self.first_node[self.edition[replaced]]
        size = self.first_node[self.edition[replaced] + 1] - start
        other = start + (replaced - start + random.integers(1, np.maximum(size, 2))) % size
        return np.stack([kept, other], 1)[size > 1]

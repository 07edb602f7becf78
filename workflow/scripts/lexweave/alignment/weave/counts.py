"""What the pair model knows: how often stems occur, and how often they are linked."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.hashing import Sums, Tally
from lexweave.alignment.weave.words import STEMS, Key
from lexweave.links.links import Links


class Counts(NamedTuple):
    first: Sums
    second: Sums
    """For each stem of that edition: its tokens, and for a long stem the sum of their links."""
    pairs: Sums
    """For each two stems: the sum of their links, and of the links' squares."""

    @classmethod
    def of(cls, grid: Grid, links: Links) -> "Counts":
        """Keys repeat. The links' confidences are their weights, and `grid` is filled."""
        assert links.confidence is not None
        weights, ends = links.confidence.values.astype(np.uint64), grid.ends_of(links)
        sides = []
        for stems, tokens in zip(grid.keys(STEMS), ends, strict=True):
            values = np.zeros((*stems.shape, 2), np.uint64)
            values[..., 0] = 1
            values[Key.LONG_STEM, :, 1] = np.bincount(tokens, weights, stems.shape[1])
            sides.append(Sums(stems.ravel(), values.reshape(-1, 2)))
        first, second = (s.take(e, 1) for s, e in zip(grid.keys(STEMS), ends, strict=True))
        values = np.tile(np.stack([weights, weights**2], 1), (len(STEMS), 1))
        return cls(
            sides[0], sides[1], Sums((first.astype(np.uint64) << 32 | second).ravel(), values)
        )

    @classmethod
    def merged(cls, parts: Iterable["Counts"]) -> "Counts":
        """The same, however the sentences were shared out among the parts."""
        tallies = [Tally() for _ in cls._fields]
        for part in parts:
            for tally, sums in zip(tallies, part, strict=True):
                tally.add(sums)
        return cls(*(tallies.pop(0).sums() for _ in cls._fields))

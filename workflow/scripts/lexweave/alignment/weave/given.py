"""Links that the user gave, which are always in the output for their sentences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.grid import Grid
from lexweave.links.gold import GoldSentence
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged, rows_of


class Given(NamedTuple):
    sentences: Array
    """Their hashes, in order."""
    offsets: Array
    first: Array
    second: Array
    complete: Array
    """One number: whether these sentences have no other link."""

    @classmethod
    def of(cls, grid: Grid, gold: Sequence[GoldSentence], complete: bool) -> "Given":
        """Sentences that are equal share their links."""
        links: dict[int, set[tuple[int, int]]] = {}
        for key, sentence in zip(grid.hashes(ordered=True).tolist(), gold, strict=True):
            links.setdefault(key, set()).update(sentence.sure)
        rows = [sorted(links[key]) for key in sorted(links)]
        first, second = (
            Ragged.from_rows([[x[n] for x in row] for row in rows], np.int16) for n in (0, 1)
        )
        keys = np.array(sorted(links), np.uint64)
        return cls(keys, first.offsets, first.values, second.values, np.array([complete]))

    def added_to(self, links: Links, grid: Grid) -> Links:
        starts, stops = rows_of(grid.hashes(ordered=True), self.sentences)
        if (starts == stops).all():
            return links
        assert links.confidence is not None
        first, second = (Ragged(ends, self.offsets).spans(starts, stops) for ends in self[2:4])
        confidence = np.zeros(len(grid), np.float32)
        kept = ~((starts < stops) & self.complete)[links.first.row_of_value]
        confidence[grid.cells_of(links)] = links.confidence.values * kept
        confidence[grid.cells_of(Links(links.verses, first, second))] = 1
        cells = np.flatnonzero(confidence)
        return grid.links(cells, confidence[cells])

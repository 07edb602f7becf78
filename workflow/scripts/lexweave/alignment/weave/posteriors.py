"""A leg: the likely links of two editions that the pair model found, with their posteriors."""

from dataclasses import dataclass

import numpy as np

from lexweave.alignment.weave.sweep import ONE
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath


@dataclass(frozen=True)
class Posteriors:
    editions: tuple[str, str]
    links: Links
    """Their confidence is the two directions' agreement. All weights are out of `ONE`."""
    forward: Array
    """For each link, the probability that its second token chooses the first."""
    reverse: Array
    jumps: Array

    @property
    def agreed(self) -> Array:
        assert self.links.confidence is not None
        return self.links.confidence.values

    def starting_from(self, edition: str) -> "Posteriors":
        if edition == self.editions[0]:
            return self
        editions = (edition, self.editions[0])
        return Posteriors(
            editions, self.links.reversed(), self.reverse, self.forward, self.jumps[::-1]
        )

    def within(self, verses: Array) -> "Posteriors":
        """A row for each of `verses`, which is empty if the leg does not have it."""
        kept = self.links.places(verses)
        links = self.links.picked(verses, kept)
        return Posteriors(
            self.editions, links, self.forward[kept.values], self.reverse[kept.values], self.jumps
        )

    def shares(self, tokens: Ragged) -> Array:
        """For each token of the first edition in the leg's verses, how surely it has a partner."""
        ends = np.repeat(tokens.offsets[:-1], self.links.first.lengths) + self.links.first.values
        return np.minimum(np.bincount(ends, self.agreed, len(tokens.values)) / ONE, 1)

    def save(self, path: StrPath) -> None:
        offsets = self.links.first.offsets
        directions = {name: Ragged(getattr(self, name), offsets) for name in ("forward", "reverse")}
        columns = self.links.columns() | directions
        store.write(path, "leg", columns, editions=self.editions, jumps=self.jumps.tolist())

    @classmethod
    def load(cls, path: StrPath, verses: Array | None = None) -> "Posteriors":
        stored = store.read(path, "leg", verses=verses)
        first, second = stored.details["editions"]
        forward, reverse = (stored.ragged(name).values for name in ("forward", "reverse"))
        jumps = np.array(stored.details["jumps"], np.float32)
        return cls((first, second), Links.of(stored), forward, reverse, jumps)

"""The likely links of two editions that the pair model found, with their probabilities."""

from dataclasses import dataclass, replace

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

    @property
    def agreed(self) -> Array:
        assert self.links.confidence is not None
        return self.links.confidence.values

    def starting_from(self, edition: str) -> "Posteriors":
        if edition == self.editions[0]:
            return self
        editions = (edition, self.editions[0])
        return Posteriors(editions, self.links.reversed(), self.reverse, self.forward)

    def named(self, ids: Array) -> "Posteriors":
        return replace(self, links=replace(self.links, verses=ids))

    def between(self, start: int, stop: int) -> "Posteriors":
        ids, *columns = self.links.columns().values()
        links = Links(ids[start:stop], *(column.between(start, stop) for column in columns))
        kept = slice(*self.links.first.offsets[[start, stop]])
        return Posteriors(self.editions, links, self.forward[kept], self.reverse[kept])

    def within(self, ids: Array) -> "Posteriors":
        """A row for each of `ids`, which is empty if there is none here."""
        kept = self.links.places(ids)
        links = self.links.picked(ids, kept)
        return Posteriors(
            self.editions, links, self.forward[kept.values], self.reverse[kept.values]
        )

    def save(self, path: StrPath) -> None:
        offsets = self.links.first.offsets
        directions = {name: Ragged(getattr(self, name), offsets) for name in ("forward", "reverse")}
        store.write(path, "posteriors", self.links.columns() | directions, editions=self.editions)

    @classmethod
    def load(cls, path: StrPath, ids: Array | None = None) -> "Posteriors":
        stored = store.read(path, "posteriors", verses=ids)
        first, second = stored.details["editions"]
        forward, reverse = (stored.ragged(name).values for name in ("forward", "reverse"))
        return cls((first, second), Links.of(stored), forward, reverse)

"""eflomal's two one-way alignments of a pair of editions."""

from dataclasses import dataclass

from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath

UNLINKED = -1
FULL_WEIGHT = 255
_COLUMNS = ("forward", "reverse", "forward_weight", "reverse_weight")


@dataclass(frozen=True)
class Directed:
    editions: tuple[str, str]
    verses: Array
    forward: Ragged
    """For each token of the second edition, the position of its partner in the first."""
    reverse: Ragged
    """For each token of the first edition, the position of its partner in the second."""
    forward_weight: Ragged
    reverse_weight: Ragged
    """For each of those links, how likely its two types are to be linked, out of `FULL_WEIGHT`."""

    def starting_from(self, edition: str) -> "Directed":
        """The same links with `edition` as the first."""
        if edition == self.editions[0]:
            return self
        return Directed(
            (edition, self.editions[0]),
            self.verses,
            forward=self.reverse,
            reverse=self.forward,
            forward_weight=self.reverse_weight,
            reverse_weight=self.forward_weight,
        )

    def take(self, rows: Array) -> "Directed":
        columns = (getattr(self, name).take(rows) for name in _COLUMNS)
        return Directed(self.editions, self.verses[rows], *columns)

    def save(self, path: StrPath) -> None:
        columns = {"verse": self.verses} | {name: getattr(self, name) for name in _COLUMNS}
        store.write(path, "directed", columns, editions=self.editions)

    @classmethod
    def load(cls, path: StrPath, verses: Array | None = None) -> "Directed":
        """All verses, or those of the sorted `verses` that the pair has."""
        stored = store.read(path, "directed", verses=verses)
        first, second = stored.details["editions"]
        return cls((first, second), stored.strings("verse"), *map(stored.ragged, _COLUMNS))

"""Symmetric links between two editions."""

from dataclasses import dataclass

from lexweave import store
from lexweave.files import StrPath
from lexweave.ragged import Array, Ragged


@dataclass(frozen=True)
class Links:
    """For each verse, the positions of its links' tokens in the first and the second edition."""

    verses: Array
    first: Ragged
    second: Ragged

    def by_verse(self) -> dict[str, list[tuple[int, int]]]:
        return {
            verse: list(zip(first.tolist(), second.tolist(), strict=True))
            for verse, first, second in zip(
                self.verses.tolist(), self.first, self.second, strict=True
            )
        }

    def save(self, path: StrPath) -> None:
        store.write(
            path, "links", {"verse": self.verses, "first": self.first, "second": self.second}
        )

    @classmethod
    def load(cls, path: StrPath) -> "Links":
        stored = store.read(path, "links")
        return cls(stored.strings("verse"), stored.ragged("first"), stored.ragged("second"))

"""Symmetric links between two editions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lexweave.ragged import Array, Ragged, rows_of
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text


@dataclass(frozen=True)
class Links:
    """For each verse, the positions of its links' tokens in the first and the second edition."""

    verses: Array
    first: Ragged
    second: Ragged
    confidence: Ragged | None = None

    def by_verse(self) -> dict[str, list[tuple[int, int]]]:
        return {
            verse: list(zip(first.tolist(), second.tolist(), strict=True))
            for verse, first, second in zip(
                self.verses.tolist(), self.first, self.second, strict=True
            )
        }

    def reversed(self) -> "Links":
        return Links(self.verses, self.second, self.first, self.confidence)

    def tokens(self, texts: Sequence[Text]) -> list[Array]:
        """For each edition, the number of each link's token among all its tokens."""
        return [
            np.repeat(text.tokens.offsets[text.ids.searchsorted(self.verses)], ends.lengths)
            + ends.values
            for text, ends in zip(texts, (self.first, self.second), strict=True)
        ]

    def places(self, verses: Array) -> Ragged:
        """For each of `verses`, the numbers of its links. The verses here are in order."""
        return self.first.places(*rows_of(verses, self.verses))

    def picked(self, verses: Array, places: Ragged) -> "Links":
        columns = [*self.columns().values()][1:]
        return Links(
            verses, *(Ragged(column.values[places.values], places.offsets) for column in columns)
        )

    def within(self, verses: Array) -> "Links":
        """A row for each of `verses`, which is empty if there is none here."""
        return self.picked(verses, self.places(verses))

    def among(self, verses: Array) -> "Links":
        return self.within(np.intersect1d(self.verses, verses))

    def surer_than(self, least: float) -> "Links":
        assert self.confidence is not None
        kept = np.flatnonzero(self.confidence.values > least)
        return self.picked(self.verses, Ragged(kept, kept.searchsorted(self.first.offsets)))

    def columns(self) -> dict[str, Any]:
        columns = {"verse": self.verses, "first": self.first, "second": self.second}
        return columns if self.confidence is None else columns | {"confidence": self.confidence}

    def save(self, path: StrPath) -> None:
        store.write(path, "links", self.columns())

    @classmethod
    def of(cls, stored: store.Stored) -> "Links":
        names = [n for n in ("first", "second", "confidence") if n in stored.table.column_names]
        return cls(stored.strings("verse"), *map(stored.ragged, names))

    @classmethod
    def load(cls, path: StrPath) -> "Links":
        return cls.of(store.read(path, "links"))

    @classmethod
    def chained(cls, parts: Sequence["Links"], ids: Array) -> "Links":
        """The parts' rows one after another, under new ids."""
        _, *columns = zip(*(part.columns().values() for part in parts), strict=True)
        return cls(ids, *map(Ragged.joined, columns))

    @classmethod
    def joined(cls, parts: Sequence["Links"]) -> "Links":
        """In the order of their ids."""
        ids, *columns = (
            cls.chained(parts, np.concatenate([p.verses for p in parts])).columns().values()
        )
        order = np.argsort(ids, stable=True)
        return cls(ids[order], *(column.take(order) for column in columns))

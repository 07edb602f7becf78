"""An edition in its final form: tokens by canonical verse, with its own ids beside them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lexweave.storage import store
from lexweave.storage.files import StrPath

MOST_TOKENS = 1023  # eflomal silently empties a longer sentence
REPLACED = "gold:"
"""Before the id of a verse from a gold set's own text, which may be numbered in another scheme."""


class Part(NamedTuple):
    """One of the edition's own verses. A canonical verse can have several: a title and verse 1."""

    own_id: str
    tokens: list[str]


class Span(NamedTuple):
    """Where one of the edition's own verses lies among the tokens of a canonical verse."""

    verse: str
    start: int
    stop: int


@dataclass(frozen=True)
class Edition:
    verses: dict[str, list[Part]]

    @classmethod
    def from_parts(cls, parts: Iterable[tuple[str, Part]]) -> "Edition":
        verses = defaultdict(list)
        for verse, part in parts:
            verses[verse].append(part)
        return cls(dict(verses))

    def tokens(self, verse: str) -> list[str]:
        return [token for part in self.verses[verse] for token in part.tokens]

    def spans(self) -> dict[str, Span]:
        """By the edition's own ids."""
        spans = {}
        for verse, parts in self.verses.items():
            start = 0
            for part in parts:
                spans[part.own_id] = Span(verse, start, start + len(part.tokens))
                start += len(part.tokens)
        return spans

    def save(self, path: StrPath) -> None:
        verses = sorted(self.verses)
        columns = {
            "verse": verses,
            "own_ids": [[part.own_id for part in self.verses[verse]] for verse in verses],
            "own_lengths": [[len(part.tokens) for part in self.verses[verse]] for verse in verses],
            "tokens": [self.tokens(verse) for verse in verses],
        }
        store.write(path, "edition", columns)

    @classmethod
    def load(cls, path: StrPath) -> "Edition":
        verses = {}
        for row in store.read(path, "edition").table.to_pylist():
            tokens = iter(row["tokens"])
            verses[row["verse"]] = [
                Part(own_id, [next(tokens) for _ in range(length)])
                for own_id, length in zip(row["own_ids"], row["own_lengths"], strict=True)
            ]
        return cls(verses)

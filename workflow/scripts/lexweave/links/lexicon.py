"""The bilingual lexicon that a pair's links give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import regex

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text

SURE = 0.7
"""Less certain links are mostly those of articles and other words that lean on a neighbour."""
_WORDED = regex.compile(r"[\p{L}\p{N}]")


class Entry(NamedTuple):
    word_a: str
    word_b: str
    count: int  # type: ignore[assignment]
    share_of_a: float
    share_of_b: float


class Counted(NamedTuple):
    keys: Array
    """The first edition's type in the upper 32 bits, and the second's in the lower."""
    counts: Array

    def renumbered(self, tables: Sequence[Array]) -> "Counted":
        first, second = tables[0][self.keys >> 32], tables[1][self.keys & 0xFFFFFFFF]
        return Counted(first.astype(np.int64) << 32 | second, self.counts)

    @classmethod
    def summed(cls, parts: Sequence["Counted"]) -> "Counted":
        keys, counts = map(np.concatenate, zip(*parts, strict=True))
        distinct, places = np.unique(keys, return_inverse=True)
        return cls(distinct, np.bincount(places, counts).astype(np.int64))


def _linked_types(links: Links, texts: Sequence[Text]) -> list[Array]:
    return [text.tokens.values[ends] for text, ends in zip(texts, links.tokens(texts), strict=True)]


def with_shares(links: Links, texts: Sequence[Text]) -> Links:
    """A score for links that have none: the mean of the two shares that the lexicon gives."""
    first, second = _linked_types(links, texts)
    pairs = np.unique(first.astype(np.int64) << 32 | second, return_inverse=True)[1]
    together, *alone = (np.bincount(keys)[keys] for keys in (pairs, first, second))
    shares = (together / alone[0] + together / alone[1]) / 2
    return replace(links, confidence=Ragged(shares, links.first.offsets))


@dataclass(frozen=True)
class Lexicon:
    """How often each two types are surely linked, and what share that is of the links of each."""

    vocabularies: Sequence[list[str]]
    types: Array
    """A row for each edition, as in `shares`."""
    counts: Array
    shares: Array

    @classmethod
    def of(cls, vocabularies: Sequence[list[str]], keys: Array, counts: Array) -> "Lexicon":
        """By the first word, and then with the commonest pair first."""
        types = np.array(np.divmod(keys, 2**32))
        first, second = (
            np.argsort(sorted(range(len(words)), key=words.__getitem__))[side]
            for words, side in zip(vocabularies, types, strict=True)
        )
        order = np.lexsort((second, -counts, first))
        types, counts = types[:, order], counts[order]
        shares = np.array([counts / np.bincount(side, counts)[side] for side in types])
        return cls(vocabularies, types, counts, shares)

    def take(self, rows: Array) -> "Lexicon":
        types, shares = self.types[:, rows], self.shares[:, rows]
        return Lexicon(self.vocabularies, types, self.counts[rows], shares)

    def worded(self) -> "Lexicon":
        """Without the pairs in which a word has no letter or digit."""
        first, second = (
            np.fromiter((bool(_WORDED.search(word)) for word in words), bool)[side]
            for words, side in zip(self.vocabularies, self.types, strict=True)
        )
        return self.take(first & second)

    def columns(self) -> dict[str, Any]:
        words = (
            [*map(vocabulary.__getitem__, side.tolist())]
            for vocabulary, side in zip(self.vocabularies, self.types, strict=True)
        )
        numbers = self.counts.tolist(), *self.shares.tolist()
        return dict(zip(Entry._fields, (*words, *numbers), strict=True))

    def __iter__(self) -> Iterator[Entry]:
        return map(Entry, *self.columns().values())


def sure_pairs(links: Links, texts: Sequence[Text]) -> Counted:
    first, second = _linked_types(
        links if links.confidence is None else links.surer_than(SURE), texts
    )
    return Counted(*np.unique(first.astype(np.int64) << 32 | second, return_counts=True))


def count_links(links: Links, texts: Sequence[Text]) -> Lexicon:
    return Lexicon.of([text.vocabulary for text in texts], *sure_pairs(links, texts))


class LexiconCounter:
    """Adds up the `sure_pairs` of blocks that each have their vocabularies."""

    def __init__(self) -> None:
        self._numbers: list[dict[str, int]] = [defaultdict(count().__next__) for _ in range(2)]
        self._parts = [Counted(np.empty(0, np.int64), np.empty(0, np.int64))]
        self._waiting = 0

    def add(self, pairs: Counted, texts: Sequence[Text]) -> None:
        tables = [
            np.fromiter(map(numbers.__getitem__, text.vocabulary), np.int64)
            for numbers, text in zip(self._numbers, texts, strict=True)
        ]
        self._parts.append(pairs.renumbered(tables))
        self._waiting += len(pairs.keys)
        if self._waiting > len(self._parts[0].keys):
            self._parts, self._waiting = [Counted.summed(self._parts)], 0

    def lexicon(self) -> Lexicon:
        """Of the words in lower case."""
        forms = [Text.of([[*numbers]]).lowered() for numbers in self._numbers]
        tables = [text.tokens.values for text in forms]
        pairs = Counted.summed([part.renumbered(tables) for part in self._parts])
        return Lexicon.of([text.vocabulary for text in forms], *pairs)

"""An edition as numbers: each token is the place of its form in a vocabulary."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

import numpy as np

from lexweave.ragged import Array, Ragged, rows_of
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.tokenise import normalise


@dataclass(frozen=True)
class Text:
    ids: Array
    """One for each sentence. Texts that are aligned with each other have them in order."""
    tokens: Ragged
    """For each sentence, its tokens' places in `vocabulary`."""
    vocabulary: list[str]

    @classmethod
    def of(cls, sentences: Sequence[Sequence[str]], ids: Sequence[str] = ()) -> "Text":
        """With no `ids`, the sentences are numbered from 1."""
        vocabulary, numbers = numbered(chain.from_iterable(sentences))
        tokens = Ragged.from_lengths(numbers, [*map(len, sentences)])
        return cls(np.array(ids or range(1, len(sentences) + 1), str), tokens, vocabulary)

    @classmethod
    def of_tokens(cls, ids: Array, tokens: Any) -> "Text":
        """From an Arrow array with a list of tokens for each sentence."""
        encoded = tokens.flatten().dictionary_encode()
        numbers = Ragged.from_lengths(
            np.from_dlpack(encoded.indices), np.from_dlpack(tokens.value_lengths())
        )
        return cls(ids, numbers, encoded.dictionary.to_pylist())

    @classmethod
    def of_edition(cls, path: StrPath, ids: Array | None = None, kind: str = "edition") -> "Text":
        stored = store.read(path, kind, ["verse", "tokens"], ids)
        return cls.of_tokens(stored.strings("verse"), stored.table["tokens"].combine_chunks())

    def sentences(self) -> list[list[str]]:
        return [[self.vocabulary[number] for number in row.tolist()] for row in self.tokens]

    def places(self, rows: Array) -> Array:
        """Of all tokens of these sentences, among the tokens of the whole text."""
        return Ragged(np.arange(len(self.tokens.values)), self.tokens.offsets).take(rows).values

    def take(self, rows: Array) -> "Text":
        return Text(self.ids[rows], self.tokens.take(rows), self.vocabulary)

    def within(self, ids: Array) -> "Text":
        """A sentence for each of `ids`, which is empty if there is none here."""
        return Text(ids, self.tokens.spans(*rows_of(ids, self.ids)), self.vocabulary)

    def compact(self) -> "Text":
        """Without the forms that it does not use."""
        used = np.flatnonzero(np.bincount(self.tokens.values))
        numbers = np.empty(len(self.vocabulary), np.int32)
        numbers[used] = np.arange(len(used))
        vocabulary = [*map(self.vocabulary.__getitem__, used.tolist())]
        return Text(self.ids, Ragged(numbers[self.tokens.values], self.tokens.offsets), vocabulary)

    @classmethod
    def joined(cls, parts: Sequence["Text"]) -> "Text":
        if len(parts) < 2:
            return parts[0] if parts else cls(np.empty(0, int), cls.of([]).tokens, [])
        vocabulary, numbers = numbered(chain.from_iterable(part.vocabulary for part in parts))
        tables = np.split(numbers, np.cumsum([len(part.vocabulary) for part in parts[:-1]]))
        rows = [
            Ragged(t[p.tokens.values], p.tokens.offsets) for t, p in zip(tables, parts, strict=True)
        ]
        return cls(np.concatenate([part.ids for part in parts]), Ragged.joined(rows), vocabulary)

    def respelt(self, forms: list[str]) -> "Text":
        """With a new form for each type; those that get the same become one."""
        vocabulary, numbers = numbered(forms)
        return Text(self.ids, Ragged(numbers[self.tokens.values], self.tokens.offsets), vocabulary)

    def lowered(self) -> "Text":
        return self.respelt([normalise(word).lower() for word in self.vocabulary])

    def save(self, path: StrPath) -> None:
        columns = {"verse": self.ids, "types": self.tokens}
        store.write(path, "types", columns, vocabulary=self.vocabulary)

    @classmethod
    def load(cls, path: StrPath, ids: Array | None = None) -> "Text":
        stored = store.read(path, "types", verses=ids)
        return cls(stored.strings("verse"), stored.ragged("types"), stored.details["vocabulary"])


def numbered(forms: Iterable[str]) -> tuple[list[str], Array]:
    """The distinct forms in the order of their first use, and the place of each form among them."""
    places: dict[str, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(places.__getitem__, forms), np.int32)
    return list(places), numbers

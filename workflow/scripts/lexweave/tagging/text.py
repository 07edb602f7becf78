"""Sentences of numbered words, with or without their tags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lexweave import store
from lexweave.files import StrPath
from lexweave.ragged import Array, Ragged

TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
"""Those of Universal Dependencies. A tag is stored as its place here."""
X = TAGS.index("X")


@dataclass(frozen=True)
class Text:
    ids: Array
    words: Ragged
    """For each sentence, its words' places in `forms`."""
    forms: list[str]

    @classmethod
    def of(cls, sentences: Sequence[Sequence[str]], ids: Sequence[str] = ()) -> "Text":
        numbers: dict[str, int] = {}
        flat = [numbers.setdefault(word, len(numbers)) for words in sentences for word in words]
        words = Ragged.from_lengths(np.array(flat, np.int64), [*map(len, sentences)])
        return cls(np.array(ids or range(1, len(sentences) + 1), str), words, list(numbers))

    @classmethod
    def of_edition(cls, path: StrPath, verses: Array | None = None) -> "Text":
        stored = store.read(path, "edition", ["verse", "tokens"], verses)
        return cls.of(stored.table["tokens"].to_pylist(), stored.strings("verse").tolist())

    def sentences(self) -> list[list[str]]:
        return [[self.forms[word] for word in words.tolist()] for words in self.words]

    def places(self, rows: Array) -> Array:
        """Of all words of these sentences, among the words of the whole text."""
        return Ragged(np.arange(len(self.words.values)), self.words.offsets).take(rows).values

    def take(self, rows: Array) -> "Text":
        return Text(self.ids[rows], self.words.take(rows), self.forms)


@dataclass(frozen=True)
class Tagged:
    text: Text
    tags: Array
    """One for each word."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What was stored with it."""

    def take(self, rows: Array) -> "Tagged":
        return Tagged(self.text.take(rows), self.tags[self.text.places(rows)])

    def save(self, path: StrPath, **details: object) -> None:
        words = self.text.words
        columns = {"id": self.text.ids, "words": words, "tags": Ragged(self.tags, words.offsets)}
        store.write(path, "tagged", columns, forms=self.text.forms, **details)

    @classmethod
    def load(cls, path: StrPath) -> "Tagged":
        stored = store.read(path, "tagged")
        text = Text(stored.strings("id"), stored.ragged("words"), stored.details["forms"])
        return cls(text, stored.ragged("tags").values, stored.details)


def one_hot(tags: Array) -> Array:
    return np.eye(len(TAGS), dtype=np.float32)[tags]

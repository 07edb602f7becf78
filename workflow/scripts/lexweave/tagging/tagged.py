"""Sentences with a tag for each word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text

TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
"""Those of Universal Dependencies. A tag is stored as its place here."""
X = TAGS.index("X")


@dataclass(frozen=True)
class Tagged:
    text: Text
    tags: Array
    """One for each word."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What was stored with it."""
    confidences: Array | None = None
    """From a tagger, the probability of each tag. They are not stored."""

    def take(self, rows: Array) -> "Tagged":
        return Tagged(self.text.take(rows), self.tags[self.text.places(rows)])

    def save(self, path: StrPath, **details: object) -> None:
        words = self.text.tokens
        columns = {"id": self.text.ids, "words": words, "tags": Ragged(self.tags, words.offsets)}
        store.write(path, "tagged", columns, forms=self.text.vocabulary, **details)

    @classmethod
    def load(cls, path: StrPath) -> "Tagged":
        stored = store.read(path, "tagged")
        text = Text(stored.strings("id"), stored.ragged("words"), stored.details["forms"])
        return cls(text, stored.ragged("tags").values, stored.details)


def one_hot(tags: Array) -> Array:
    return np.eye(len(TAGS), dtype=np.float32)[tags]

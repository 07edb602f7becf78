"""An edition as read and tokenised, before it is checked against the others."""

from dataclasses import dataclass, fields

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.bible.verses import Verse
from lexweave.text.bible.versification import Versification
from lexweave.text.numbered import Text
from lexweave.text.stems import number_types
from lexweave.text.tokenise import normalise, tokenise

STEM_LETTERS = 5


@dataclass(frozen=True)
class Draft:
    """The verses that have text, in the order of their canonical ids."""

    own_id: list[str]
    verse: list[str]
    """The canonical id; empty for text that belongs outside the 66 books."""
    tokens: list[list[str]]
    letters: list[int]
    """The verse's length in characters, less spaces."""
    merged: list[bool]
    """The edition marks this verse as holding the text of another canonical verse too."""

    def save(self, path: StrPath) -> None:
        store.write(path, "draft", vars(self))

    @classmethod
    def load(cls, path: StrPath) -> "Draft":
        table = store.read(path, "draft").table
        return cls(*(table[field.name].to_pylist() for field in fields(cls)))


@dataclass(frozen=True)
class Outline:
    """What the check needs of a draft, row for row."""

    verses: Array
    letters: Array
    merged: Array
    stems: Text

    @classmethod
    def of_draft(cls, path: StrPath) -> "Outline":
        table = store.read(path, "draft", ["letters", "merged"]).table.to_pydict()
        stems = number_types(path, "draft", STEM_LETTERS)
        return cls(stems.ids, np.array(table["letters"], float), np.array(table["merged"]), stems)


def make_draft(verses: list[Verse], tokeniser: str, versification: Versification) -> Draft:
    rows: list[tuple[str, str, list[str], int, bool]] = []
    for verse in verses:
        canonical = versification.canonical(verse.id) or ""
        if verse.text is None:
            if rows and rows[-1][1] != canonical:
                rows[-1] = (*rows[-1][:4], True)
        elif any(map(str.isalnum, verse.text)):
            letters = len("".join(normalise(verse.text).split()))
            rows.append((verse.id, canonical, tokenise(verse.text, tokeniser), letters, False))
    if not rows:
        raise UserError("the edition holds no letter or digit")
    rows.sort(key=lambda row: row[1])
    return Draft(*map(list, zip(*rows, strict=True)))

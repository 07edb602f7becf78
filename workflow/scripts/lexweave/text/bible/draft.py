"""An edition in the order of its canonical verses, before it is checked against the others."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields

from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.bible.outline import Outline
from lexweave.text.bible.verses import Verse


@dataclass(frozen=True)
class Draft:
    """The verses that have text."""

    own_id: list[str]
    verse: list[str]
    """The canonical id; empty for text that belongs outside the 66 books."""
    text: list[str]
    merged: list[bool]
    """The edition marks this verse as holding the text of another canonical verse too."""

    @classmethod
    def of(cls, verses: Iterable[Verse], canonical: Callable[[str], str | None]) -> "Draft":
        """From verses in the order of their own ids."""
        rows: list[tuple[str, str, str, bool]] = []
        for verse, text in verses:
            place = canonical(verse) or ""
            if text is None:
                if rows and rows[-1][1] != place:
                    rows[-1] = (*rows[-1][:3], True)
            elif any(map(str.isalnum, text)):
                rows.append((verse, place, text, False))
        rows.sort(key=lambda row: row[1])
        return cls(*([row[column] for row in rows] for column in range(4)))  # type: ignore[arg-type]

    def outline(self) -> Outline:
        return Outline.of(self.verse, self.text, self.merged)

    def save(self, path: StrPath) -> None:
        store.write(path, "draft", vars(self))

    @classmethod
    def load(cls, path: StrPath) -> "Draft":
        table = store.read(path, "draft").table
        return cls(*(table[field.name].to_pylist() for field in fields(cls)))

"""What a file of links holds, whatever its format."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from lexweave.errors import LineError, UserError
from lexweave.links.gold import Link

Tokens = tuple[list[str], list[str]]
"""Of the first and the second edition."""
TokensOfRow = Callable[[int], Tokens]


class Reading(NamedTuple):
    """What the user has declared about a file."""

    base: int | None = None
    """The position of the first token. If None, it is the format's, and is checked."""
    reversed: bool = False
    """Whether the file has the second edition first."""
    format: str | None = None
    encoding: str | None = None

    def apply(self, links: Iterable[Link]) -> set[Link]:
        base = self.base or 0
        return {(j - base, i - base) if self.reversed else (i - base, j - base) for i, j in links}


AS_WRITTEN = Reading()


class Word(NamedTuple):
    """A word as a Bible format names it: by its number in the verse, its form, or both."""

    number: int = 0
    """From 1. If 0, it is the form's `occurrence` of `occurrences`."""
    form: str = ""
    occurrence: int = 1
    occurrences: int = 0


class Entry(NamedTuple):
    """The links of one sentence. Positions count from 0, with the first edition first."""

    line: int
    """In the file; 0 in a format that has no lines."""
    id: str
    """As typed; empty in a file that is line for line with the text."""
    sure: Collection[Link]
    possible: Collection[Link]
    """The sure links too."""
    annotated: bool
    """False for a blank line; true if a file says that no word has a link."""
    tokens: Tokens | None = None
    """Those that the links index, if the file has the sentences too."""
    words: tuple[Sequence[Word], Sequence[Word]] | None = None
    """What the links index, if the file names words and not positions."""


class LinkFile(NamedTuple):
    name: str
    format: str
    reading: Reading
    entries: list[Entry]
    complete: bool = False
    """Whether it says that its sentences have no other links."""

    @property
    def has_ids(self) -> bool:
        return any(entry.id for entry in self.entries)

    def place(self, entry: Entry) -> str:
        return f"{self.name}, " + (f"line {entry.line}" if entry.line else f"id {entry.id}")

    def error(self, entry: Entry, problem: str) -> UserError:
        if entry.line:
            return LineError(self.name, entry.line, problem)
        return UserError(f"{self.place(entry)}: {problem}")


class AlignedSentence(NamedTuple):
    """What the writers take. Each pair has the first edition's, then the second's."""

    ids: tuple[str, str]
    """Each edition's id as typed, or its line number; `a+b` for several, empty for none."""
    texts: tuple[str, str]
    tokens: tuple[Sequence[str], Sequence[str]]
    links: Sequence[tuple[int, int, float]]
    """Two positions and a confidence."""

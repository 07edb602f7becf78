"""Gold links as they are stored: checked, and on the tokens of canonical verses."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexweave.storage import store
from lexweave.storage.files import StrPath

Link = tuple[int, int]


class GoldSentence(NamedTuple):
    sure: set[Link]
    possible: set[Link]
    """The sure links too."""


class GoldVerse(NamedTuple):
    """A line of gold, moved onto the tokens of its canonical verse."""

    verse: str
    """Empty if the two editions do not have these two verses side by side."""
    bounds: list[int]
    """Start and stop of the gold's tokens in the first edition, then in the second."""
    sure: set[Link]
    possible: set[Link]


def save_gold(path: StrPath, gold: Iterable[GoldVerse]) -> None:
    rows = [
        (verse, bounds, sorted(sure), sorted(possible)) for verse, bounds, sure, possible in gold
    ]
    columns = map(list, zip(*rows, strict=True))
    store.write(path, "gold", dict(zip(GoldVerse._fields, columns, strict=True)))


def load_gold(path: StrPath) -> Iterator[GoldVerse]:
    for row in store.read(path, "gold").table.to_pylist():
        sure, possible = ({(i, j) for i, j in row[name]} for name in ("sure", "possible"))
        yield GoldVerse(row["verse"], row["bounds"], sure, possible)

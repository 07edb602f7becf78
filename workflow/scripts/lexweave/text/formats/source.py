"""What a reader is asked, and what it gives."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from lexweave.storage.files import StrPath
from lexweave.text.lines import MERGED, Line

Columns = list[list[str]]
"""Some consecutive rows: for each edition, its sentences."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    names: Sequence[str] = ()
    """Of the editions that are wanted from any file."""
    columns: Sequence[str] = ()
    editions: int | None = None
    """1 if the file has an edition's name, 2 if no other file can supply the pair."""
    declared: bool = True
    """The user has named the format."""
    vref: StrPath = ""


@dataclass
class LeftOut:
    """For each cause, how often a reader has left something out, and where first."""

    causes: dict[str, tuple[int, str]] = field(default_factory=dict)

    def add(self, cause: str, place: str, count: int = 1) -> None:
        before, first = self.causes.get(cause, (0, place))
        self.causes[cause] = (before + count, first)

    def __str__(self) -> str:
        return ", ".join(
            f"{count:,} {cause} ({'first: ' * (count > 1)}{place})"
            for cause, (count, place) in self.causes.items()
        )


@dataclass
class Source:
    """One input. It has `keyed` lines if they have ids, and else a stream of `blocks`."""

    path: str
    format: str
    names: list[str] = field(default_factory=lambda: [""])
    """Of its editions; empty where the file does not say."""
    blocks: Iterable[Columns] = ()
    keyed: list[list[Line]] = field(default_factory=list)
    tokenised: bool = False
    left_out: LeftOut = field(default_factory=LeftOut)
    rows: int = 0

    def __post_init__(self) -> None:
        self.keyed = [[*map(_on_one_line, lines)] for lines in self.keyed]
        self.rows = len(self.keyed[0]) if self.keyed else 0

    def stream(self) -> Iterator[Columns]:
        for block in self.blocks:
            self.rows += len(block[0])
            yield [*map(_without_breaks, block)]

    def editions(self) -> list[list[Line]]:
        """All in memory. Lines with no ids are numbered by their rows."""
        if self.keyed:
            return self.keyed
        blocks = [*self.stream()]
        columns = (
            chain.from_iterable(block[n] for block in blocks) for n in range(len(self.names))
        )
        return [
            [_on_one_line(Line(self.path, row, "", text)) for row, text in enumerate(texts, 1)]
            for texts in columns
        ]

    def report(self, names: Sequence[str]) -> None:
        left_out = f"; left out: {self.left_out}" if self.left_out.causes else ""
        held = f" of {', '.join(names)}" if names else ""
        log.info(
            "%s: read as %s, %s rows%s%s", self.path, self.format, f"{self.rows:,}", held, left_out
        )


def _without_breaks(texts: list[str]) -> list[str]:
    whole = "".join(texts)
    if "\t" in whole or "\n" in whole or "\r" in whole:
        return [text.replace("\t", " ").replace("\n", " ").replace("\r", " ") for text in texts]
    return texts


def _on_one_line(line: Line) -> Line:
    text = line.text
    if MERGED in text and text.strip() == MERGED:
        return line._replace(text=MERGED)
    if "\t" in text or "\n" in text or "\r" in text:
        return line._replace(text=_without_breaks([text])[0])
    return line

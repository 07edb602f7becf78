"""Files of links: `i-j` is sure and `ipj` only possible. A line may open with an id."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath, content_lines, read_text
from lexweave.text.formats.keyed import read_keyed
from lexweave.text.lines import is_blank, is_comment, read_plain
from lexweave.text.tokenise import normalise

Link = tuple[int, int]

LINES_WITHOUT_ZERO = 5
"""So many lines that never link a first word count from 1."""
JUDGED_VERSES = 1000

_LINK = re.compile(r"([0-9]{1,9})([-p?])([0-9]{1,9})")
_BARE_LINE = re.compile(rf"\s*{_LINK.pattern}(?!\t\S*\s*$|\t.* )")


class LinkLine(NamedTuple):
    line: int
    id: str
    """Empty in bare Pharaoh."""
    sure: set[Link]
    possible: set[Link]
    """The sure links too."""


class Reading(NamedTuple):
    """How the positions in a file are meant."""

    base: int | None = None
    """Of the first token; 0 unless stated, and then checked."""
    reversed: bool = False

    def apply(self, links: Iterable[Link]) -> set[Link]:
        base = self.base or 0
        return {(j - base, i - base) if self.reversed else (i - base, j - base) for i, j in links}

    @property
    def advice(self) -> str:
        """What to tell the user if a file turns out to be meant in this way."""
        causes = [
            ("count from 1, not from 0", "--gold-base 1", "gold_base: 1"),
            ("have the two editions reversed", "--gold-reversed", "gold_reversed: true"),
        ]
        found = zip(
            *(cause for cause, holds in zip(causes, self, strict=True) if holds), strict=True
        )
        cause, options, keys = map(" and ".join, found)
        return f"its links seem to {cause}; if so, give {options} (in a config, {keys})"


AS_WRITTEN = Reading()
MISREADINGS = [Reading(1), Reading(0, True), Reading(1, True)]


def read_links(path: StrPath, reading: Reading = AS_WRITTEN) -> list[LinkLine]:
    @cache  # a file has millions of links, but few distinct ones
    def parsed(item: str) -> Link:
        match = _LINK.fullmatch(item)
        if not match:
            raise ValueError(f"expected a link such as 3-4 or 3p4, found {item!r}")
        link = int(match[1]), int(match[3])
        if reading.base and 0 in link:
            raise ValueError(f"{item} has a 0, so the links do not count from 1")
        return reading.apply([link]).pop()

    lines = []
    for number, key, text in _texts(path):
        items = normalise(text).split()
        try:
            possible = sure = set(map(parsed, items))
        except ValueError as error:
            raise LineError(path, number, str(error)) from None
        if "p" in text or "?" in text:
            sure = {parsed(item) for item in items if "-" in item}
        lines.append(LinkLine(number, key, sure, possible))
    if not any(line.sure for line in lines):
        raise UserError(f"{path} holds no sure link")
    return lines


def _texts(path: StrPath) -> Iterator[tuple[int, str, str]]:
    opening = [line for _, line in islice(content_lines(read_text(path)), 100)]
    if 2 * sum(bool(_BARE_LINE.match(normalise(line))) for line in opening) < len(opening):
        return ((line.number, line.key, line.text) for line in read_keyed(path))
    texts = (line for line in read_plain(path) if not is_comment(line.text))
    return ((line.number, "", "" if is_blank(line.text) else line.text) for line in texts)


def check_range(
    path: StrPath, lines: Sequence[tuple[LinkLine, Sequence[int]]], names: Sequence[str]
) -> None:
    """Each line comes with the lengths of its two sentences."""

    def outside(reading: Reading) -> Iterator[tuple[LinkLine, Link, int, int]]:
        for line, lengths in lines:
            links, (rows, columns) = line.possible, lengths
            links = reading.apply(links) if any(reading) else links
            if wrong := [(i, j) for i, j in links if not (0 <= i < rows and 0 <= j < columns)]:
                side = int(0 <= min(wrong)[0] < rows)
                yield line, min(wrong), side, lengths[side]

    for line, link, side, length in outside(AS_WRITTEN):
        fitting = (way.advice for way in MISREADINGS if not any(outside(way)))
        raise LineError(
            path,
            line.line,
            f"the link {link[0]}-{link[1]} is out of range: {names[side]} has {length} tokens "
            f"here; {next(fitting, 'links must index the same tokens (see --tokenized)')}",
        )


def check_base(path: StrPath, lines: Sequence[LinkLine], reading: Reading) -> None:
    filled = [line for line in lines if line.possible]
    from_zero = any(0 in link for line in filled for link in line.possible)
    if reading.base is None and len(filled) >= LINES_WITHOUT_ZERO and not from_zero:
        raise LineError(path, filled[0].line, f"no link has a position 0, so {Reading(1).advice}")


def misreading(verses: Sequence[tuple[set[Link], set[Link]]]) -> Reading | None:
    """The reading of the gold that predicted links clearly fit better, if there is one.

    Each verse is its predicted and its gold links.
    """
    from_zero = any(0 in link for _, gold in verses for link in gold)
    best, most = None, 3
    for way in (way for way in MISREADINGS if not (way.base and from_zero)):
        lead = 0
        for links, gold in verses[:: len(verses) // JUDGED_VERSES + 1]:
            as_written, otherwise = links & gold, links & way.apply(gold)
            lead += len(otherwise - as_written) - 2 * len(as_written - otherwise)
        if lead > most:
            best, most = way, lead
    return best

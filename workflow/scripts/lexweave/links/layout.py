"""Which verse, and which of its tokens, each line of a pair's text files stands for."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.edition import MOST_TOKENS

log = logging.getLogger(__name__)

TokenColumns = list[Sequence[str]]
"""Line for line: each edition's tokens, then each edition's own id."""


@dataclass(frozen=True)
class Layout:
    names: Array
    verses: Array
    """Empty for a line that has no counterpart."""
    bounds: Array
    """For each line, start and stop of its tokens in the first edition, then in the second."""
    bare: bool
    """Whether links are written without the names."""

    def arrange(self, links: Links) -> Links:
        """A row for each line, under its name."""
        links = links.within(self.verses)
        top, bottom, left, right = self.bounds[links.first.row_of_value].T
        first, second = links.first.values, links.second.values
        kept = np.flatnonzero(
            (top <= first) & (first < bottom) & (left <= second) & (second < right)
        )
        ends = (Ragged(side, links.first.offsets) for side in (first - top, second - left))
        moved = Links(links.verses, next(ends), next(ends), links.confidence)
        return moved.picked(self.names, Ragged(kept, kept.searchsorted(links.first.offsets)))

    def save(self, path: StrPath) -> None:
        bounds = Ragged(self.bounds.ravel(), 4 * np.arange(len(self.names) + 1))
        columns = {"name": self.names, "verse": self.verses, "bounds": bounds}
        store.write(path, "layout", columns, bare=self.bare)

    @classmethod
    def load(cls, path: StrPath) -> "Layout":
        stored = store.read(path, "layout")
        bounds = stored.ragged("bounds").values.reshape(-1, 4)
        return cls(stored.strings("name"), stored.strings("verse"), bounds, stored.details["bare"])


def by_canonical_verse(editions: Sequence[StrPath], verses: Array) -> tuple[Layout, TokenColumns]:
    tables = [store.read(edition, "edition", verses=verses).table for edition in editions]
    columns = [
        pc.binary_join(table[name], mark).to_pylist()
        for name, mark in (("tokens", " "), ("own_ids", "+"))
        for table in tables
    ]
    whole = np.tile(np.array([0, MOST_TOKENS] * 2, np.int16), (len(verses), 1))
    return Layout(verses, verses, whole, False), columns


class _Side(NamedTuple):
    names: list[str]
    own_ids: list[str]
    texts: list[str]
    """Those three are line for line with the edition's files."""
    parts: dict[str, tuple[list[str], list[int]]]
    """By verse, the own ids and lengths of its parts."""
    bare: bool

    @classmethod
    def load(cls, edition: StrPath, listing: StrPath, verses: Array) -> "_Side":
        lines = store.read(listing, "listing").table
        labels = lines["label"].to_pylist()
        held = store.read(edition, "edition", ["verse", "own_ids", "own_lengths"], verses).table
        ids, *parts = held.to_pydict().values()
        return cls(
            [label or str(number) for number, label in enumerate(labels, 1)],
            lines["own_id"].to_pylist(),
            pc.binary_join(lines["tokens"].cast(pa.list_(pa.string())), " ").to_pylist(),
            dict(zip(ids, zip(*parts, strict=True), strict=True)),
            not labels[0],
        )


def by_own_line(
    names: Sequence[str], editions: Sequence[StrPath], listings: Sequence[StrPath], verses: Array
) -> tuple[Layout, TokenColumns]:
    """A line for each of the first edition's, in its order and under its ids."""
    first, second = (_Side.load(*files, verses) for files in zip(editions, listings, strict=True))
    verse_of = {own_id: verse for verse, (ids, _) in first.parts.items() for own_id in ids}
    line_of = {own_id: line for line, own_id in enumerate(second.own_ids)}
    bounds, partners = np.zeros((len(first.names), 4), np.int16), []
    for line, own_id in enumerate(first.own_ids):
        other_ids: list[str] = []
        if own_id in verse_of:
            ids, lengths = first.parts[verse_of[own_id]]
            other_ids, other_lengths = second.parts[verse_of[own_id]]
            part = ids.index(own_id)
            # Where the editions divide a verse differently, a line faces all of the other's parts.
            faced = slice(part, part + 1) if ids == other_ids else slice(0, None)
            top, left = sum(lengths[:part]), sum(other_lengths[: faced.start])
            bounds[line] = top, top + lengths[part], left, left + sum(other_lengths[faced])
            other_ids = other_ids[faced]
        partners.append([line_of[other] for other in other_ids])

    _note_unlinked(names, first, [bool(lines) for lines in partners])
    faced_lines = {line for lines in partners for line in lines}
    _note_unlinked(names[::-1], second, [line in faced_lines for line in range(len(second.names))])
    own_verses = np.array([verse_of.get(own_id, "") for own_id in first.own_ids])
    return Layout(np.array(first.names), own_verses, bounds, first.bare), [
        first.texts,
        [" ".join(second.texts[line] for line in lines) for lines in partners],
        first.names,
        ["+".join(second.names[line] for line in lines) for lines in partners],
    ]


def _note_unlinked(names: Sequence[str], side: _Side, linked: Sequence[bool]) -> None:
    alone = [
        name
        for name, *rest in zip(side.names, side.texts, linked, strict=True)
        if rest[0] and not rest[1]
    ]
    if alone:
        log.warning(
            "no links where %s has text and %s has none that can be aligned (%d in all): %s %s%s",
            *(*names, len(alone), "line" if side.bare else "id"),
            *(", ".join(alone[:5]), ", …" * (len(alone) > 5)),
        )

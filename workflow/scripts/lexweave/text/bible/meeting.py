"""Bibles of unknown versification, matched verse by verse in memory."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from lexweave.text.bible.check import place_verses
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.reference import PANEL_SIZE, make_reference
from lexweave.text.bible.schemes import choose_schemes
from lexweave.text.bible.verses import Verse, book_of
from lexweave.text.bible.versification import CANONICAL, canonical, undivided
from lexweave.text.lines import MERGED, Line, is_verse_id


def canonical_keys(
    editions: Sequence[tuple[list[Line], list[str]]], cores: int | None
) -> list[list[str]]:
    """From each edition's lines and their keys, the canonical verse of each line.

    It is empty for a verse that is left out. An id outside the 66 books stays as it is.
    """
    verses = [
        sorted(
            Verse(key, None if line.text == MERGED else line.text)
            for line, key in zip(lines, keys, strict=True)
            if is_verse_id(key)
        )
        for lines, keys in editions
    ]
    schemes = choose_schemes(verses)
    mapped = {book for books in schemes for book, scheme in books.items() if scheme != CANONICAL}
    drafts = {
        str(number): draft
        for number, (edition, books) in enumerate(zip(verses, schemes, strict=True))
        if any((draft := Draft.of(edition, partial(_place, books, mapped))).verse)
    }
    places: dict[str, dict[str, str]] = {}
    with ThreadPoolExecutor(cores or os.cpu_count()) as threads:
        outlines = dict(zip(drafts, threads.map(Draft.outline, drafts.values()), strict=True))
        if any(not outline.merged.all() for outline in outlines.values()):
            reference = make_reference(dict([*outlines.items()][:PANEL_SIZE]))
            placed = threads.map(lambda name: place_verses(name, outlines[name], reference), drafts)
            for (name, draft), placements in zip(drafts.items(), placed, strict=True):
                pairs = zip(draft.own_id, placements, strict=True)
                places[name] = {own_id: placement.verse for own_id, placement in pairs}
    return [
        [placed.get(key, "") if is_verse_id(key) else key for key in keys]
        for number, (_, keys) in enumerate(editions)
        for placed in [places.get(str(number), {})]
    ]


def _place(schemes: dict[str, str], mapped: set[str], verse: str) -> str | None:
    """`mapped` are the books in which some edition has another scheme than the canonical one."""
    place = canonical(verse, schemes[book := book_of(verse)])
    return undivided(place) if place and book in mapped else place

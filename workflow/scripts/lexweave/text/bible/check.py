"""Checking every chapter of a draft against the reference: verses stay, move, or are left out."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from lexweave.ragged import Array
from lexweave.text.bible.accounts import Outcome
from lexweave.text.bible.anchors import Anchors
from lexweave.text.bible.draft import Outline
from lexweave.text.bible.matching import SPANNING, SURPLUS, match_book
from lexweave.text.bible.reference import Reference
from lexweave.text.bible.verses import book_of, chapter_of
from lexweave.text.edition import MOST_TOKENS

SPREAD_RANGE = (0.08, 0.25)
SCALE_WINDOW = 20  # verses on either side
MISMATCH_EVIDENCE = 14.0  # a stretch whose scores sum to less than minus this is other text


class Placement(NamedTuple):
    outcome: Outcome
    verse: str = ""
    """The canonical id; empty if the verse is left out."""


def place_verses(name: str, outline: Outline, reference: Reference) -> list[Placement]:
    """Decide, for each verse of a draft, which canonical verse it is."""
    stated = outline.verses.tolist()
    placements = [
        Placement(Outcome.UNCHECKED, verse) if verse else Placement(Outcome.SURPLUS)
        for verse in stated
    ]
    places = reference.places(outline.verses)
    lengths, spread = _scaled_lengths(outline.letters, places, reference)
    anchors = Anchors(name, outline, reference)
    chapters = set(map(chapter_of, reference.verses.tolist()))
    checkable = [row for row, verse in enumerate(stated) if chapter_of(verse) in chapters]
    for book, group in groupby(checkable, lambda row: book_of(stated[row])):
        rows = np.array([*group])
        columns = np.flatnonzero(np.char.startswith(reference.verses, book))
        canonical, expected = reference.verses[columns], reference.lengths[columns]
        before = np.maximum(canonical.searchsorted(outline.verses[rows], "right") - 1, 0)
        matches, scores = match_book(
            lengths[rows],
            before,
            places[rows] >= 0,
            expected,
            spread,
            anchors.scores(rows, columns),
        )
        mismatched = np.isin(matches, matches[_poor_stretches(scores)])
        for row, match, is_mismatched in zip(rows, matches, mismatched, strict=True):
            placements[row] = _placement(stated[row], match, is_mismatched, canonical)
    return _without_unalignable(placements, outline)


def _placement(stated: str, match: int, mismatched: bool, canonical: Array) -> Placement:
    if match == SURPLUS:
        return Placement(Outcome.SURPLUS)
    if match == SPANNING:
        return Placement(Outcome.MERGED)
    if mismatched:
        return Placement(Outcome.MISMATCHED)
    verse = str(canonical[match])
    return Placement(Outcome.KEPT if verse == stated else Outcome.MOVED, verse)


def _without_unalignable(placements: list[Placement], outline: Outline) -> list[Placement]:
    """Leave out each canonical verse that is too long, or of which a part is marked as merged."""
    _, verse = np.unique([placement.verse for placement in placements], return_inverse=True)
    too_long = np.bincount(verse, outline.stems.tokens.lengths)[verse] > MOST_TOKENS
    merged = np.bincount(verse, outline.merged)[verse] > 0
    return [
        Placement(Outcome.MERGED if is_merged else Outcome.TOO_LONG)
        if placement.verse and (is_merged or is_too_long)
        else placement
        for placement, is_merged, is_too_long in zip(placements, merged, too_long, strict=True)
    ]


def _scaled_lengths(letters: Array, places: Array, reference: Reference) -> tuple[Array, float]:
    """Verse lengths in the reference's unit, and how far they usually stray from it."""
    rows = np.flatnonzero(places >= 0)
    if not len(rows):
        return letters, SPREAD_RANGE[1]
    expected = reference.lengths[places[rows]]
    # The unit drifts with the matter: numbers may be spelt out, and poetry padded. A ratio of sums
    # follows that drift, and is nearly the same whether or not the verses are shifted.
    unit = _window_sums(letters[rows]) / _window_sums(expected)
    lengths = letters / np.interp(np.arange(len(letters)), rows, unit)
    spread = 1.35 * np.median(np.abs(np.log(lengths[rows] / expected)))
    return lengths, float(np.clip(spread, *SPREAD_RANGE))


def _window_sums(values: Array) -> Array:
    padded = np.pad(values, SCALE_WINDOW, mode="symmetric")
    return np.convolve(padded, np.ones(2 * SCALE_WINDOW + 1), "valid")


def _poor_stretches(scores: Array) -> Array:
    """Mark the runs of verses whose scores, taken together, speak against their matches."""
    marked = np.zeros(len(scores), bool)
    start, total, worst = 0, 0.0, -MISMATCH_EVIDENCE
    for end, score in enumerate(scores, 1):
        total += score
        if total >= 0:
            start, total, worst = end, 0.0, -MISMATCH_EVIDENCE
        elif total < worst:
            marked[start:end], worst = True, total
    return marked

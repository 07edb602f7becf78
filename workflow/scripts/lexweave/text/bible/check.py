"""Checking every chapter of a draft against the reference: verses stay, move, or are left out."""

from typing import NamedTuple

import numpy as np

from lexweave.ragged import Array
from lexweave.text.bible.accounts import Outcome
from lexweave.text.bible.anchors import Anchors
from lexweave.text.bible.matching import SPANNING, SURPLUS, match_book, match_score
from lexweave.text.bible.outline import Outline
from lexweave.text.bible.reference import Reference

SPREAD_RANGE = (0.08, 0.25)
SCALE_WINDOW = 20  # verses on either side
SETTLED_MARGIN, SETTLED_MEAN, SETTLED_WORST = 4, 3.0, -2.0
MISMATCH_EVIDENCE = 14.0  # a stretch whose scores sum to less than minus this is other text


class Placement(NamedTuple):
    outcome: Outcome
    verse: str = ""
    """The canonical id; empty if the verse is left out."""


def place_verses(name: str, outline: Outline, reference: Reference) -> list[Placement]:
    """Decide, for each verse of a draft, which canonical verse it is."""
    stated = outline.verses.tolist()
    places = reference.places(outline.verses)
    lengths, spread = _scaled_lengths(outline.letters, places, reference)
    anchors = Anchors(name, outline, reference)
    scores = anchors.scores_in_place(places) + match_score(
        lengths, reference.lengths[places], spread
    )
    matches, settled = places.copy(), _settled(scores, places)
    checkable = np.isin(outline.verses.astype("U5"), reference.verses.astype("U5"))
    books, reference_books = outline.verses.astype("U2"), reference.verses.astype("U2")
    mismatched = np.zeros(len(stated), bool)
    for book in np.unique(books[checkable]):
        in_book = np.flatnonzero(checkable & (books == book))
        rows = in_book[~settled[in_book]]
        if not len(rows):
            continue
        columns = np.setdiff1d(
            np.flatnonzero(reference_books == book), places[in_book[settled[in_book]]]
        )
        before = reference.verses[columns].searchsorted(outline.verses[rows], "right") - 1
        found, scores[rows] = match_book(
            lengths[rows],
            np.maximum(before, 0),
            places[rows] >= 0,
            reference.lengths[columns],
            spread,
            anchors.scores(rows, columns),
        )
        matches[rows] = np.where(found >= 0, columns[np.maximum(found, 0)], found)
        poor = matches[in_book][_poor_stretches(scores[in_book].tolist())]
        mismatched[in_book] = np.isin(matches[in_book], poor)
    canonical = reference.verses.tolist()
    placements = [
        _placement(verse, match, is_mismatched, canonical)
        if is_checkable
        else Placement(Outcome.UNCHECKED if verse else Outcome.SURPLUS, verse)
        for verse, match, is_mismatched, is_checkable in zip(
            stated, matches.tolist(), mismatched.tolist(), checkable.tolist(), strict=True
        )
    ]
    merged = {placements[row].verse for row in np.flatnonzero(outline.merged)} - {""}
    return [Placement(Outcome.MERGED) if place.verse in merged else place for place in placements]


def _settled(scores: Array, places: Array) -> Array:
    """Verses amid a run that is numbered without a break and fits well. They need no search."""
    sound = (places >= 0) & (np.diff(places, prepend=-2) == 1) & (scores > SETTLED_WORST)
    window = np.ones(2 * SETTLED_MARGIN + 1)

    def around(values: Array) -> Array:
        return np.convolve(np.pad(values, SETTLED_MARGIN), window, "valid")

    return np.asarray(
        (around(sound) == len(window)) & (around(scores) > SETTLED_MEAN * len(window))
    )


def _placement(stated: str, match: int, mismatched: bool, canonical: list[str]) -> Placement:
    if match == SURPLUS:
        return Placement(Outcome.SURPLUS)
    if match == SPANNING:
        return Placement(Outcome.MERGED)
    if mismatched:
        return Placement(Outcome.MISMATCHED)
    verse = canonical[match]
    return Placement(Outcome.KEPT if verse == stated else Outcome.MOVED, verse)


def _scaled_lengths(letters: Array, places: Array, reference: Reference) -> tuple[Array, float]:
    """Verse lengths in the reference's unit, and how far they usually stray from it."""
    rows = np.flatnonzero(places >= 0)
    if not len(rows):
        return letters, SPREAD_RANGE[1]
    share = letters[rows] / np.bincount(places[rows], letters[rows])[places[rows]]
    expected = reference.lengths[places[rows]] * share  # a title shares its place with verse 1
    # The unit drifts with the matter: numbers may be spelt out, and poetry padded. A ratio of sums
    # follows that drift, and is nearly the same whether or not the verses are shifted.
    unit = _window_sums(letters[rows]) / _window_sums(expected)
    lengths = letters / np.interp(np.arange(len(letters)), rows, unit)
    spread = 1.35 * np.median(np.abs(np.log(lengths[rows] / expected)))
    return lengths, float(np.clip(spread, *SPREAD_RANGE))


def _window_sums(values: Array) -> Array:
    padded = np.pad(values, SCALE_WINDOW, mode="symmetric")
    return np.convolve(padded, np.ones(2 * SCALE_WINDOW + 1), "valid")


def _poor_stretches(scores: list[float]) -> Array:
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

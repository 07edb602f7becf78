"""Setting a text that is no Bible beside its translation: by id, or else line by line."""

from collections.abc import Sequence

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.text.lines import MERGED, Line, is_blank, is_comment

FARTHEST_SHIFT = 12
SHIFT_EVIDENCE, SHIFT_COST = 25.0, 0.3
"""A stretch is out of step if its lengths gain so much, less so much a line, by being moved."""
SPREAD, WORST_SCORE = 0.2, -4.0
LEAST_CORRELATION, CORRELATED_LINES = 0.15, 100
OVERRIDE = "If that is as it should be, give --no-check, or set `corpus.check: false`."

Couples = list[tuple[Line, Line]]
"""Each line of an edition with its translation in the first edition."""


def couple(lines: Sequence[Line], first: Sequence[Line], may_count: bool = False) -> Couples:
    """In the first edition's order. `may_count`: ids that differ throughout are only names."""
    if lines[0].label and first[0].label:
        own = {line.key: line for line in lines}
        if couples := [(own[key], line) for line in first if (key := line.key) in own]:
            return couples
        if not may_count or len(lines) != len(first):
            raise UserError(
                f"{lines[0].path} and {first[0].path} have no id in common: one begins with "
                f"{lines[0].label!r} and the other with {first[0].label!r}"
            )
    ways = [
        list(zip(own, other, strict=False))
        for own, other in zip(_readings(lines), _readings(first), strict=True)
        if _filled(own) <= len(other) and _filled(other) <= len(own)
    ]
    if not ways:
        shift = _find_shift(list(zip(lines, first, strict=False)))
        raise UserError(
            f"{lines[0].path} has {_filled(lines)} lines and {first[0].path} has {_filled(first)}; "
            f"parallel files need the same number{f'. {shift}' if shift else ''}"
        )
    # A blank line is an empty sentence, unless the texts clearly fit better without blank lines.
    gains = [_scores(*_log_lengths(way)).sum() for way in ways[: 3 * (len(ways) > 1)]] or [0]
    best = int(np.argmax(gains))
    return ways[best if gains[best] > gains[0] + SHIFT_EVIDENCE / 5 else 0]


def check_in_step(couples: Couples) -> None:
    if shift := _find_shift(couples):
        raise UserError(f"{shift}. A line may be missing or split, or the ids differ. {OVERRIDE}")
    lengths = np.array(_log_lengths(couples))
    lengths = lengths[:, ~np.isnan(lengths).any(0)]
    if lengths.shape[1] < CORRELATED_LINES:
        return
    # The lengths of single words, and of sentences that are all alike, show nothing.
    telling = lengths.std(1).min() > 0.25 and np.median(lengths, 1).max() > np.log(20)
    if telling and np.corrcoef(lengths)[0, 1] < LEAST_CORRELATION:
        own, other = couples[0]
        raise own.error(
            f"the lengths of its sentences have nothing to do with those of {other.path}, so they "
            f"seem to be other texts, or to be ordered or numbered differently. {OVERRIDE}"
        )


def _readings(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """As they are, without comments, and without blank lines too."""
    texts = [line for line in lines if line.label or not is_comment(line.text)]
    return [lines, texts, [line for line in texts if line.label or not is_blank(line.text)]]


def _filled(lines: Sequence[Line]) -> int:
    """How many there are, without the blank ones at the end."""
    blank = next((n for n, line in enumerate(reversed(lines)) if not is_blank(line.text)), 0)
    return len(lines) - blank


def _log_lengths(couples: Couples) -> tuple[Array, Array]:
    """NaN for a line with no text."""
    lengths = [[line.text != MERGED and len(line.text.strip()) for line in two] for two in couples]
    counted = np.array(lengths, float).reshape(-1, 2).T
    own, other = np.log(np.where(counted > 0, counted, np.nan))
    return own, other


def _scores(own: Array, other: Array, ratio: float | None = None) -> Array:
    """Log-likelihoods that two lines translate each other; above 0 they speak for it."""
    ratio = _ratio(own, other) if ratio is None else ratio
    likelihood = -2.5 * np.log1p(((own - other - ratio) / SPREAD) ** 2 / 4)
    return np.nan_to_num(np.maximum(likelihood, WORST_SCORE) + 1)


def _ratio(own: Array, other: Array) -> float:
    both = ~np.isnan(own + other)
    return float(np.median(own[both] - other[both])) if both.any() else 0.0


def _find_shift(couples: Couples) -> str:
    """Where the texts most clearly fall out of step, if they do."""
    own, other = _log_lengths(couples)
    ratio, found, most = _ratio(own, other), "", SHIFT_EVIDENCE
    stated = _scores(own, other, ratio)
    for shift in range(-FARTHEST_SHIFT, FARTHEST_SHIFT + 1):
        rows = np.arange(max(0, -shift), min(len(own), len(own) - shift))
        moved = _scores(own[rows + shift], other[rows], ratio)
        sums = np.concatenate([[0], np.cumsum(moved - stated[rows] - SHIFT_COST)])
        rises = sums - np.minimum.accumulate(sums)
        stop = rises.argmax()
        begin = sums[: stop + 1].argmin()
        # Unrelated lines may fit better when moved, but they still do not fit.
        if rises[stop] > most and moved[begin:stop].mean() > -SHIFT_COST:
            most, start = rises[stop], rows[begin]
            found = (
                f"{couples[start + shift][0].place}: from about here the text is out of step by "
                f"{abs(shift)}; this line seems to translate {couples[start][1].place}"
            )
    return found

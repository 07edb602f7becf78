"""From one sentence's links to the spans of its translation. docs/spans.md has the formula."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex

from lexweave.ragged import Array
from lexweave.tagging.spans.bio import Span

TOKEN_COST = 0.3
"""A token is worth having in a span if its link there is surer than this."""
OUTSIDE = 0.7
"""How much a link to a token outside the source's span counts against it."""
MINOR_EDGE, LOWER_CASE_EDGE = 0.6, 0.3
"""What such a word costs at either end of a span."""
LENGTH, COVERAGE = 0.4, 0.5
"""The weights of a span's length, and of how much of the source's span it translates."""
COMMON = 0.02
"""A short word is minor if it is in this share of the sentences."""

_SHORT = regex.compile(r"(?:[\p{L}--\p{Han}]\p{M}*){1,3}['’]?", regex.V1)


class Side(NamedTuple):
    """Of each token of a sentence."""

    letters: Array
    capital: Array
    sign: Array
    minor: Array
    """Punctuation, or a word that is as short and as common as articles and prepositions are."""

    @classmethod
    def of(cls, tokens: Sequence[str], common: set[str]) -> "Side":
        sign = np.array([not any(map(str.isalnum, token)) for token in tokens])
        capital = np.array([token[0].isupper() for token in tokens])
        spelt = [tokens[0].lower() if tokens[0][1:] == tokens[0][1:].lower() else "", *tokens[1:]]
        minor = sign | [token in common for token in spelt]
        return cls(np.array([*map(len, tokens)]), capital, sign, minor)


def common_short_words(sentences: Sequence[Sequence[str]]) -> set[str]:
    """In lower case. `El` is one if `el` occurs; `Tom` is not, however many sentences it opens."""
    counts = Counter(token for tokens in sentences for token in set(tokens))
    least = COMMON * len(sentences)
    return {w for w, n in counts.items() if n >= least and w == w.lower() and _SHORT.fullmatch(w)}


def choose_spans(spans: Sequence[Span], links: Array, source: Side, target: Side) -> list[Span]:
    """`links` has a confidence for each two tokens. The best candidates take their places first."""
    candidates = sorted(
        (-score, number, start, stop)
        for number, span in enumerate(spans)
        for score, start, stop in _candidates(span, links, source, target)
    )
    taken, chosen = np.zeros(links.shape[1], bool), {}
    for _, number, start, stop in candidates:
        if number not in chosen and not taken[start:stop].any():
            taken[start:stop], chosen[number] = True, Span(start, stop, spans[number].kind)
    return sorted(chosen.values())


def _candidates(
    span: Span, links: Array, source: Side, target: Side
) -> list[tuple[float, int, int]]:
    """Score, start and stop of the runs that begin and end at a token with a link to the span."""
    within, ends = slice(span.start, span.stop), [span.start, span.stop - 1]
    inside, outside = links[within].max(0), np.delete(links, within, 0).max(0, initial=0)
    gain = inside - OUTSIDE * outside - TOKEN_COST
    gain[target.minor & ~target.sign & (gain < 0)] = 0  # as in `Comité de Sanidad`
    # A span that itself begins or ends with such a word may do so in translation.
    edge = MINOR_EDGE * (target.sign if source.minor[ends].any() else target.minor)
    edge *= ~(target.sign & source.sign[ends].any())
    edge += LOWER_CASE_EDGE * ~target.capital * (source.capital[ends].all() & target.capital.any())
    letters = (source.letters[within].sum() + 3) * (target.letters.sum() / source.letters.sum())

    found, linked = [], np.flatnonzero(inside)
    for start in linked.tolist():
        score = np.cumsum(gain[start:]) - (edge[start] + edge[start:])
        score[0] += edge[start]
        score -= LENGTH * np.abs(np.log((np.cumsum(target.letters[start:]) + 3) / letters))
        score += COVERAGE * np.maximum.accumulate(links[within, start:], 1).mean(0)
        good = np.flatnonzero((score > 0) & (inside[start:] > 0)).tolist()
        found += [(float(score[last]), start, start + last + 1) for last in good]
    return found

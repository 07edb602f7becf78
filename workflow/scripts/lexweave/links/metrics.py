"""Precision, recall, F1 and alignment error rate (Och and Ney 2003), summed over verses."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import starmap
from typing import NamedTuple

import numpy as np

from lexweave.links.gold import GoldVerse, Link
from lexweave.links.links import Links
from lexweave.ragged import Array

RESAMPLES = 1000
Judged = tuple[Collection[Link], Collection[Link], Collection[Link]]
"""A verse's predicted, sure and possible links."""


class Metrics(NamedTuple):
    precision: float
    recall: float
    f1: float
    aer: float


def count(verses: Iterable[Judged]) -> Array:
    """For each verse: predicted links, sure links, sure ones found, and allowed ones found."""
    return np.fromiter(starmap(_counted, verses), np.dtype((np.int64, 4)))


def _counted(
    links: Collection[Link], sure: Collection[Link], possible: Collection[Link]
) -> tuple[int, int, int, int]:
    predicted, wanted = set(links), set(sure)
    found = len(predicted & wanted)
    allowed = found if possible is sure else len(predicted.intersection(possible))
    return len(predicted), len(wanted), found, allowed


def from_counts(counts: Array) -> Metrics:
    predicted, sure, sure_found, possible_found = counts.sum(0).tolist()
    precision, recall = possible_found / max(predicted, 1), sure_found / max(sure, 1)
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return Metrics(
        precision, recall, f1, 1 - (sure_found + possible_found) / max(predicted + sure, 1)
    )


def measure(verses: Iterable[Judged]) -> Metrics:
    return from_counts(count(verses))


def resampled(counts: Array, seed: int = 0) -> Array:
    """A row of `Metrics` for each time that the verses are drawn again, with replacement."""
    random = np.random.default_rng(seed)
    drawn = (counts[random.integers(len(counts), size=len(counts))] for _ in range(RESAMPLES))
    return np.array([*map(from_counts, drawn)])


def interval(draws: Array, metric: str) -> Array:
    """The middle 95% of one of the `resampled` metrics."""
    return np.percentile(draws[:, Metrics._fields.index(metric)], [2.5, 97.5])


def f1_interval(counts: Array) -> Array:
    return interval(resampled(counts), "f1")


def judge(links: Mapping[str, Iterable[Link]], gold: Iterable[GoldVerse]) -> Iterator[Judged]:
    """A gold verse that could not be aligned counts in full against recall."""
    for verse in gold:
        yield _within(links.get(verse.verse, ()), *verse.bounds), verse.sure, verse.possible


def score_links(links: Mapping[str, Iterable[Link]], gold: Iterable[GoldVerse]) -> Metrics:
    return measure(judge(links, gold))


def confidences(links: Links, gold: list[GoldVerse]) -> tuple[Array, Array]:
    """For each link in the gold's verses, its confidence and whether the gold allows it."""
    stored = links.within(np.array([verse.verse for verse in gold]))
    assert stored.confidence is not None
    found, cases = stored.by_verse(), []
    for verse, stated, (inside, _, _) in zip(
        gold, stored.confidence, judge(found, gold), strict=True
    ):
        scored = zip(found[verse.verse], stated.tolist(), strict=True)
        cases += [(sure, link in verse.possible) for link, sure in scored if link in inside]
    stated, correct = np.array(cases, float).reshape(-1, 2).T
    return stated, correct


def _within(links: Iterable[Link], top: int, bottom: int, left: int, right: int) -> set[Link]:
    return {(i, j) for i, j in links if top <= i < bottom and left <= j < right}

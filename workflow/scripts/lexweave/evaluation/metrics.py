"""Precision, recall, F1 and alignment error rate (Och and Ney 2003), summed over verses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lexweave.evaluation.gold import GoldVerse, Link


class Metrics(NamedTuple):
    precision: float
    recall: float
    f1: float
    aer: float


def measure(verses: Iterable[tuple[set[Link], set[Link], set[Link]]]) -> Metrics:
    """From each verse's predicted, sure and possible links."""
    predicted = sure = sure_found = possible_found = 0
    for links, sure_links, possible_links in verses:
        predicted += len(links)
        sure += len(sure_links)
        sure_found += len(links & sure_links)
        possible_found += len(links & possible_links)
    precision, recall = possible_found / max(predicted, 1), sure_found / max(sure, 1)
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return Metrics(
        precision, recall, f1, 1 - (sure_found + possible_found) / max(predicted + sure, 1)
    )


def score_links(links: Mapping[str, Iterable[Link]], gold: Iterable[GoldVerse]) -> Metrics:
    """A gold verse that could not be aligned counts in full against recall."""
    return measure(
        (_within(links.get(verse.verse, ()), *verse.bounds), verse.sure, verse.possible)
        for verse in gold
    )


def _within(links: Iterable[Link], top: int, bottom: int, left: int, right: int) -> set[Link]:
    return {(i, j) for i, j in links if top <= i < bottom and left <= j < right}

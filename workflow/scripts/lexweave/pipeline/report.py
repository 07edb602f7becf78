"""What the report's explorer shows: a few editions, and the stored links between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..alignment.methods import METHODS
from ..alignment.schedule import Pair
from .alignment import AlignmentPlan
from .tagging import TaggingPlan
from .weave import WeavePlan

MOST_EDITIONS = 12


@dataclass(frozen=True)
class ExplorerPlan:
    editions: list[str]
    pairs: list[str]
    """The requested ones among those editions."""
    bridged: list[Pair]
    """Further pairs among them, whose posteriors are shown."""


def plan_explorer(
    settings: Mapping[str, Any],
    stages: Iterable[str],
    alignment: AlignmentPlan,
    weave: WeavePlan,
    tagging: TaggingPlan,
) -> ExplorerPlan:
    """It shows only what the run's `stages` make anyway."""
    pairs = {name: alignment.requests[name].editions for name in alignment.aligned}
    pairs = pairs if "alignment" in stages else {}
    trained = [
        other
        for name, pair in pairs.items()
        for method in alignment.methods_of(name)
        if METHODS[method].family == "weave"
        for other in weave.pairs(pair, method)
    ]
    ends = list(pairs.values())
    for name, target in tagging.targets.items() if "tagging" in stages else ():
        if "weave" in target.methods:
            ends += [(name, source) for source in target.sources]
            trained += [other for source in target.sources for other in weave.pairs((name, source))]
    ranked = dict.fromkeys(edition for pair in (*ends, *trained) for edition in pair)
    editions = settings["editions"] or [*ranked][:MOST_EDITIONS]
    shown = {name: pair for name, pair in pairs.items() if set(pair) <= set(editions)}
    asked = {frozenset(pair) for pair in shown.values()}
    return ExplorerPlan(
        editions,
        list(shown),
        [
            other
            for other in dict.fromkeys(trained)
            if set(other) <= set(editions) and set(other) not in asked
        ],
    )

"""Which pairs of editions eflomal aligns, and with what effort."""

from collections.abc import Collection, Mapping
from itertools import combinations
from typing import Any

Pair = tuple[str, str]
"""The names of two editions."""

EFLOMAL_DEFAULTS = {"stem_letters": 0, "samplers": 3, "effort": 1.0}


def eflomal_settings(settings: Mapping[str, Any], run: str, requested: bool) -> dict[str, Any]:
    """Of a pair's `stock` run, or of the one that `feed`s the graphs, from `alignment.eflomal`."""
    if run == "stock":
        return EFLOMAL_DEFAULTS
    effort = settings["requested" if requested else "bridges"]
    return {"stem_letters": settings["stem_letters"], **effort}


def share_testament(*held: str) -> bool:
    """Each of `held` is `old`, `new` or `both`."""
    return not {"old", "new"} <= set(held)


def schedule_pairs(
    testaments: Mapping[str, str], hubs: Collection[str] | None, requested: Collection[Pair]
) -> list[Pair]:
    """Every pair, or every pair with a hub in it and those requested; each in alphabetical order.

    An edition with only the Old Testament has nothing to align with one that has only the New.
    """
    wanted = {frozenset(pair) for pair in requested}
    return [
        (first, second)
        for first, second in combinations(sorted(testaments), 2)
        if share_testament(testaments[first], testaments[second])
        and (hubs is None or first in hubs or second in hubs or {first, second} in wanted)
    ]

"""Which pairs of editions eflomal aligns."""

from collections.abc import Collection, Mapping
from itertools import combinations

Pair = tuple[str, str]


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

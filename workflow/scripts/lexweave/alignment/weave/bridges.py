"""Choosing and weighing bridges by how well the paths over them repeat the pair's own links."""

from collections.abc import Mapping, Sequence

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import spread
from lexweave.alignment.weave.evidence import Bridge, Plane, add_paths
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.sentence import ONE
from lexweave.alignment.weave.training import fit_pairs
from lexweave.alignment.weave.words import Key, Sentences
from lexweave.ragged import Array

JUDGED_SENTENCES = 1000
USELESS, GOOD = 0.2, 0.7
"""A bridge's weight grows from 0 to 1 between these agreements."""


def choose_bridges(
    texts: Mapping[str, Sentences], ends: Sequence[str], most: int, cores: int
) -> list[str]:
    """The best of the editions that are not among the `ends`, whatever order they come in.

    Each is tried in small models of its own, and counts by how much of the text it has.
    """
    others = [name for name in texts if name not in ends and len(texts[name].keys.T)]
    if len(others) <= most or not most:
        return others[:most]
    first, second, *_ = ends
    rows = _shared(texts[first], texts[second])
    sample = {name: texts[name].take(_judged(rows)) for name in (first, second, *others)}
    pairs = [(first, second), *((end, name) for name in others for end in (first, second))]
    agreement = _agreements(sample, (first, second), others, fit_pairs(sample, pairs, cores, None))
    merit = {name: agreement[name] * (sample[name].lengths > 0).sum() ** 0.5 for name in others}
    return sorted(others, key=lambda name: (-merit[name], name))[:most]


def weigh_bridges(
    texts: Mapping[str, Sentences], pair: Pair, models: Mapping[Pair, PairModel]
) -> dict[str, float]:
    """The best first, and without those that are of no use."""
    bridges = [name for name in texts if (pair[0], name) in models and (pair[1], name) in models]
    weights = {
        name: float(np.clip((agreement - USELESS) / (GOOD - USELESS), 0, 1.2))
        for name, agreement in _agreements(texts, pair, bridges, models).items()
    }
    return dict(sorted((item for item in weights.items() if item[1]), key=lambda item: -item[1]))


def _shared(*texts: Sentences) -> Array:
    return np.flatnonzero(np.all([text.lengths for text in texts], 0))


def _judged(rows: Array) -> Array:
    return rows[spread(len(rows), JUDGED_SENTENCES)]


def _agreements(
    texts: Mapping[str, Sentences],
    pair: Pair,
    bridges: Sequence[str],
    models: Mapping[Pair, PairModel],
) -> dict[str, float]:
    """The share of the pair's links, apart from punctuation, that each bridge's paths repeat."""
    agreements = {}
    for bridge in bridges:
        rows = _judged(_shared(*(texts[name] for name in (*pair, bridge))))
        first, second, middle = (texts[name].take(rows) for name in (*pair, bridge))
        grid = Grid(first, second)
        direct = models[pair].align(grid)
        ways = (
            models[n, bridge].align(Grid(t, middle)) for n, t in zip(pair, grid.sides, strict=True)
        )
        paths = np.zeros((len(Plane), len(grid)), np.float32)
        add_paths(grid, Bridge(next(ways), next(ways), 1), np.ones(len(rows), np.float32), paths)
        worded = first.keys[Key.PUNCTUATION][grid.ends_of(direct.links)[0]] == 0
        links = direct.agreed / ONE * worded
        shared = np.minimum(paths[Plane.AGREED, grid.cells_of(direct.links)], links).sum()
        agreements[bridge] = float(shared / max(links.sum(), 1))
    return agreements

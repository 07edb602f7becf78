"""Which gold a scorer learns from. A verse is never scored by one that has seen its gold."""

from collections.abc import Sequence

import numpy as np

from lexweave.alignment.weave.learned.examples import Gold, examples_from
from lexweave.alignment.weave.learned.scorer import Scorer
from lexweave.alignment.weave.pair import Pair
from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.ragged import Array

OTHER_PAIR_VERSES = 1000
"""Of each other pair."""


def shuffled(gold: Sequence[Gold], seed: int, without: Sequence[Gold] = ()) -> list[Gold]:
    left_out = {"", *(line[0] for line in without)}
    order = np.random.default_rng(seed).permutation(len(gold))
    # A line with no link at all has not been annotated.
    return [gold[row] for row in order if gold[row][0] not in left_out and gold[row][3]]


def from_own_pair(pair: Pair, gold: Sequence[Gold], seed: int) -> Scorer:
    return Scorer.learn([*examples_from(pair, gold)], True, seed)


def from_other_pairs(others: Sequence[tuple[Pair, Sequence[Gold]]], seed: int) -> Scorer:
    samples = ((pair, shuffled(gold, seed)[:OTHER_PAIR_VERSES]) for pair, gold in others)
    return Scorer.learn([own for sample in samples for own in examples_from(*sample)], False, seed)


def cross_validated(
    pair: Pair, gold: Sequence[Gold], size: int, verses: Array, seed: int
) -> tuple[Scorer, Links]:
    """One scorer learns from `size` verses and aligns the rest; a second does so for its verses."""
    lines = shuffled(gold, seed)
    first, second = lines[:size], shuffled(lines[size:], seed, without=lines[:size])[:size]
    if len(second) < size:
        names = " and ".join(pair.legs.direct.editions)
        raise UserError(f"weave-100-verses needs `train`, or {2 * size} gold verses, for {names}")
    scorers = [from_own_pair(pair, fold, seed) for fold in (first, second)]
    seen = np.isin(verses, [line[0] for line in first])
    parts = [
        pair.links(scorers[0].links, verses[~seen]),
        pair.links(scorers[1].links, verses[seen]),
    ]
    return scorers[0], Links.joined(parts)

"""Which gold the tables' rows learn from. No verse is scored by a model that has seen its gold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.corpus import Block, rows_of_block
from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.learned.teaching import examples_of, learn, teach
from lexweave.alignment.weave.model import Model
from lexweave.errors import UserError
from lexweave.links.gold import GoldSentence, GoldVerse
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.text.numbered import Text

OTHER_PAIR_VERSES = 1000
"""Of each other pair."""


class Untaught(NamedTuple):
    """An untaught model, with the texts of its editions."""

    model: Model
    texts: Mapping[str, Text]

    def block(self, verses: Array) -> Block:
        return rows_of_block({name: self.texts[name] for name in self.model.stemmers}, verses)

    def annotated(
        self, gold: Sequence[GoldVerse]
    ) -> tuple[Block, list[GoldSentence], list[list[int]]]:
        if not gold:
            raise UserError(
                "no verse is left to learn {} and {} from: those of `train` are all in `gold`, "
                "on which the pair is scored".format(*self.model.pair)
            )
        block = self.block(np.array([line.verse for line in gold]))
        return block, [GoldSentence(*line[2:]) for line in gold], [line.bounds for line in gold]


def shuffled(
    gold: Sequence[GoldVerse], seed: int, without: Sequence[GoldVerse] = ()
) -> list[GoldVerse]:
    left_out = {"", *(line.verse for line in without)}
    lines = (gold[row] for row in np.random.default_rng(seed).permutation(len(gold)))
    return [line for line in lines if line.verse not in left_out and line.possible]


def from_same_pair(untaught: Untaught, gold: Sequence[GoldVerse], seed: int) -> Model:
    block, sentences, bounds = untaught.annotated(gold)
    return teach(untaught.model, block, sentences, False, seed, bounds)


def from_other_pairs(
    model: Model, others: Sequence[tuple[Untaught, Sequence[GoldVerse]]], seed: int
) -> Model:
    assert isinstance(model.linker, Decoder)
    examples = []
    for other, gold in others:
        block, sentences, bounds = other.annotated(shuffled(gold, seed)[:OTHER_PAIR_VERSES])
        examples += examples_of(other.model, block, sentences, False, bounds)
    return replace(model, linker=learn(model.linker, examples, same_pair=False, seed=seed))


def cross_validated(
    untaught: Untaught, gold: Sequence[GoldVerse], size: int, verses: Array, seed: int
) -> tuple[Model, Links]:
    """One model learns from `size` verses and aligns the rest; a second does so for its verses."""
    lines = shuffled(gold, seed)
    first, second = lines[:size], shuffled(lines[size:], seed, without=lines[:size])[:size]
    if len(second) < size:
        names = " and ".join(untaught.model.pair)
        raise UserError(f"weave-100-verses needs `train`, or {2 * size} gold verses, for {names}")
    models = [from_same_pair(untaught, fold, seed) for fold in (first, second)]
    seen = np.isin(verses, [line.verse for line in first])
    parts = zip(models, (verses[~seen], verses[seen]), strict=True)
    return models[0], Links.joined([model.links(untaught.block(some)) for model, some in parts])

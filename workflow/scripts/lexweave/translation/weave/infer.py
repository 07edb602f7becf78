"""From a task to weave's dictionaries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from lexweave.errors import UserError
from lexweave.progress import Bar, progress
from lexweave.translation.inferred import ABLATED
from lexweave.translation.task import Task
from lexweave.translation.weave import core, untrained
from lexweave.translation.weave.candidates import Candidates, check_features, describe
from lexweave.translation.weave.examples import Example, dictionary_sizes, training_examples
from lexweave.translation.weave.features import NEEDING_TEXTS
from lexweave.translation.weave.ranker import NothingToLearnError, Ranker, tree_threads
from lexweave.translation.weave.reasons import reasons
from lexweave.translation.weave.word_links import WordLinks

FEATURES = ("paths", "entries", "spelling", "neighbours", "corpus")
TRAINING_DICTIONARIES = 6
SEED = 1
STORED_CONFIDENCE = 0.02


class Inferred(NamedTuple):
    pairs: pd.DataFrame
    """As `save_inferred` takes them."""
    candidates: Candidates
    """The same pairs, with their features."""


def infer(
    task: Task,
    lexicon: pd.DataFrame | None = None,
    features: Sequence[str] = FEATURES,
    training_dictionaries: int = TRAINING_DICTIONARIES,
    seed: int = SEED,
    direct: bool = False,
    ablate: bool = False,
    cores: int | None = None,
) -> dict[str, Inferred]:
    """The scored pairs of `weave`, and of the variants that are asked for."""
    check_features(features)
    if lexicon is None or lexicon.empty:
        features, direct_features = [name for name in features if name not in NEEDING_TEXTS], []
    else:
        task, direct_features = replace(task, lexicon=WordLinks.of(task.graph, lexicon)), ["direct"]
    variants = {"weave": list(features)}
    if direct:
        variants["weave-direct"] = [*features, *direct_features]
    for left_out in features if ablate else ():
        variants[ABLATED + left_out] = [name for name in features if name != left_out]

    widest = variants.get("weave-direct", features)
    needed = list(dict.fromkeys([*widest, *untrained.FEATURES, *core.FEATURES]))
    bar: Bar[None] = progress(None, "finding candidates", 1 + training_dictionaries, "dictionaries")
    with bar:
        candidates, examples = describe(task, needed), []
        if not len(candidates.pairs.rows):
            raise UserError("the dictionaries share no word that joins {} to {}".format(*task.pair))
        bar.update()
        for example in training_examples(task, needed, training_dictionaries):
            examples.append(example)
            bar.update(not example.hard)
    methods = {}
    for method, used in variants.items():
        try:
            pairs, scored = _rank(task, candidates, used, examples, seed, cores)
        except NothingToLearnError:
            pairs, scored = _rank_untrained(task, candidates.using(untrained.FEATURES))
        stored = pairs.confidence.to_numpy() >= STORED_CONFIDENCE
        pairs, scored = pairs[stored], scored.take(stored)
        if not method.startswith(ABLATED):
            pairs["reason"] = reasons(task, scored)
        methods[method] = Inferred(pairs, scored)
    return methods


def _rank(
    task: Task,
    candidates: Candidates,
    features: Sequence[str],
    examples: Sequence[Example],
    seed: int,
    cores: int | None,
) -> Inferred:
    found = candidates.using(features)
    if not (examples and len(found.pairs.rows)):
        raise NothingToLearnError
    with tree_threads(examples, cores):
        ranker = Ranker.fit([example.using(features) for example in examples], seed)
        ranked = ranker.rank(found)
    evidence = candidates.take(np.flatnonzero(candidates.found_with(features))[ranked.kept]).flat
    size = float(np.median([*dictionary_sizes(task.graph).values()]))
    found = found.take(ranked.kept)
    pairs = task.frame(found.pairs).assign(
        confidence=ranked.confidence,
        accepted=ranked.accepted,
        core=core.core_pairs(evidence, ranked.listed, ranked.accepted, size),
    )
    hidden = ", ".join("-".join(example.pair) for example in examples if not example.hard)
    pairs.attrs["note"] = f"learnt from {hidden}; accepts from {ranker.threshold:.3f}"
    return Inferred(pairs, found)


def _rank_untrained(task: Task, candidates: Candidates) -> Inferred:
    scores = untrained.fixed_scores(candidates)
    accepted = scores >= untrained.THRESHOLD
    pairs = task.frame(candidates.pairs).assign(confidence=scores, accepted=accepted, core=accepted)
    pairs.attrs["note"] = (
        "too few dictionaries to learn from, so a fixed rule on paths and spelling ranks the "
        "pairs, and the confidence is not calibrated"
    )
    return Inferred(pairs, candidates)

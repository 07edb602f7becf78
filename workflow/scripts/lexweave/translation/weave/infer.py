"""From a task to weave's dictionaries."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from lexweave.errors import UserError
from lexweave.translation.inferred import ABLATED
from lexweave.translation.task import Task
from lexweave.translation.weave import core, untrained
from lexweave.translation.weave.candidates import Candidates, check_features, describe
from lexweave.translation.weave.examples import Example, dictionary_sizes, lessons
from lexweave.translation.weave.features import NEEDING_TEXTS
from lexweave.translation.weave.folds import fold_table
from lexweave.translation.weave.ranker import NothingToLearnError, Ranker
from lexweave.translation.weave.reasons import reasons
from lexweave.translation.weave.word_links import WordLinks

MIN_WRONG = 30
STORED_CONFIDENCE = 0.02

log = logging.getLogger(__name__)


def infer(
    task: Task,
    lexicon: pd.DataFrame | None,
    features: Sequence[str],
    training_dictionaries: int,
    seed: int,
    direct: bool = False,
    ablate: bool = False,
) -> tuple[dict[str, pd.DataFrame], pd.DataFrame]:
    """The scored pairs of `weave` and its variants, and the table that `weave-cv` learns from."""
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
    candidates = describe(task, needed)
    if not len(candidates.pairs.rows):
        raise UserError("the dictionaries share no word that joins {} to {}".format(*task.pair))
    taught = list(lessons(task, needed, training_dictionaries))
    methods = {}
    for method, own in variants.items():
        methods[method], scored = _rank(task, candidates, own, taught, seed)
        log.info("%s: %s", method, methods[method].attrs["note"])
        if method == "weave":
            table = fold_table(task, scored, methods[method])
        if not method.startswith(ABLATED):
            methods[method]["reason"] = reasons(task, scored)
    return {m: p[p.confidence >= STORED_CONFIDENCE] for m, p in methods.items()}, table


def _rank(
    task: Task,
    candidates: Candidates,
    features: Sequence[str],
    taught: Sequence[Example],
    seed: int,
) -> tuple[pd.DataFrame, Candidates]:
    taught, own = [lesson.using(features) for lesson in taught], candidates.using(features)
    try:
        wrong = sum(np.count_nonzero(lesson.covered & ~lesson.correct) for lesson in taught)
        if wrong < MIN_WRONG or not len(own.pairs.rows):
            raise NothingToLearnError
        ranker = Ranker(taught, seed)
    except NothingToLearnError:
        return _rank_untrained(task, candidates.using(untrained.FEATURES))
    ranked = ranker.rank(own)
    evidence = candidates.take(np.flatnonzero(candidates.found_with(features))[ranked.kept]).flat
    size = float(np.median([*dictionary_sizes(task.graph).values()]))
    own = own.take(ranked.kept)
    pairs = task.frame(own.pairs).assign(
        confidence=ranked.confidence,
        accepted=ranked.accepted,
        core=core.core_pairs(evidence, ranked.listed, ranked.accepted, size),
    )
    teachers = ", ".join("-".join(lesson.pair) for lesson in taught if not lesson.hard)
    pairs.attrs["note"] = f"learnt from {teachers}; accepts from {ranker.threshold:.3f}"
    return pairs, own


def _rank_untrained(task: Task, candidates: Candidates) -> tuple[pd.DataFrame, Candidates]:
    scores = untrained.fixed_scores(candidates)
    pairs = task.frame(candidates.pairs).assign(
        confidence=scores, accepted=scores >= untrained.THRESHOLD
    )
    pairs.attrs["note"] = (
        "too few dictionaries to learn from, so a fixed rule on paths and spelling ranks the "
        "pairs, and the confidence is not calibrated"
    )
    return pairs, candidates

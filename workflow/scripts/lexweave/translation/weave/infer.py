"""From a task to weave's dictionaries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from lexweave.errors import UserError
from lexweave.progress import Bar, progress
from lexweave.ragged import Array
from lexweave.translation.inferred import ABLATED
from lexweave.translation.task import Task
from lexweave.translation.weave import acceptance, core
from lexweave.translation.weave.candidates import Candidates, check_features, describe
from lexweave.translation.weave.examples import Example, dictionary_sizes, training_examples
from lexweave.translation.weave.ranker import NothingToLearnError, Ranker, tree_threads
from lexweave.translation.weave.reasons import reasons
from lexweave.translation.weave.shipped.network import GRAPH_FEATURES, shipped_ranker
from lexweave.translation.weave.word_links import WordLinks
from lexweave.translation.word_vectors import Embed

FEATURES = ("paths", "entries", "spelling", "neighbours", "corpus")
TRAINING_DICTIONARIES = 6
SEED = 1
STORED_CONFIDENCE = 0.02


class Inferred(NamedTuple):
    pairs: pd.DataFrame
    """As `save_inferred` takes them."""
    candidates: Candidates
    """The same pairs, with their features."""


@dataclass(frozen=True)
class _Ranking:
    """Its arrays have a row for each of the task's candidates."""

    features: Sequence[str]
    """Those that it has used."""
    confidence: Array
    threshold: float
    note: str
    listed: Array | None = None
    """As in `Ranked`, if the graph's own dictionaries were learnt from."""


def infer(
    task: Task,
    lexicon: pd.DataFrame | None = None,
    features: Sequence[str] = FEATURES,
    training_dictionaries: int = TRAINING_DICTIONARIES,
    seed: int = SEED,
    direct: bool = False,
    ablate: bool = False,
    cores: int | None = None,
    embed: Embed | None = None,
) -> dict[str, Inferred]:
    """The scored pairs of `weave` and of the variants asked for. Each of `weave-direct` and
    `weave-encoder` adds its evidence to the one before it."""
    check_features(features)
    task, outside = _with_outside_evidence(task, lexicon, embed)
    features = [name for name in features if name != "corpus" or name in outside]
    added = [name for name in ("direct",) * direct + ("encoder",) if name in outside]
    candidates, examples = _describe(task, features, added, training_dictionaries)

    learnt = _rank(candidates, features, examples, seed, cores)
    ranking = _beside_shipped(candidates, learnt)
    # The shipped ranker sees all features of the graph, so ablations do without it.
    rankings = {"weave": ranking} | ({ABLATED + "nothing": learnt} if ablate else {})
    for left_out in features if ablate else ():
        rest = [name for name in features if name != left_out]
        rankings[ABLATED + left_out] = _rank(candidates, rest, examples, seed, cores)
    for name in ("direct",) * direct + ("encoder",) * bool(embed):
        ranking = _revised(candidates, ranking, name) if name in added else ranking
        rankings[f"weave-{name}"] = ranking
    return {
        method: _decided(task, candidates, ranking, explain=not method.startswith(ABLATED))
        for method, ranking in rankings.items()
    }


def _with_outside_evidence(
    task: Task, lexicon: pd.DataFrame | None, embed: Embed | None
) -> tuple[Task, set[str]]:
    """And the features that it allows."""
    task, allowed = replace(task, embed=embed), {"encoder"} if embed else set()
    if lexicon is None or lexicon.empty:
        return task, allowed
    is_direct = lexicon.language_a.isin(task.pair) & lexicon.language_b.isin(task.pair)
    allowed |= {"direct" if own else "corpus" for own in is_direct.unique()}
    return replace(task, lexicon=WordLinks.of(task.graph, lexicon)), allowed


def _describe(
    task: Task, features: Sequence[str], added: Sequence[str], count: int
) -> tuple[Candidates, list[Example]]:
    bar: Bar[None] = progress(None, "finding candidates", 1 + count, "dictionaries")
    with bar:
        candidates = describe(task, [*dict.fromkeys([*features, *GRAPH_FEATURES, *added])])
        if not len(candidates.pairs.rows):
            raise UserError("the dictionaries share no word that joins {} to {}".format(*task.pair))
        bar.update()
        examples = []
        for example in training_examples(task, features, count):
            examples.append(example)
            bar.update(not example.hard)
    return candidates, examples


def _rank(
    candidates: Candidates,
    features: Sequence[str],
    examples: Sequence[Example],
    seed: int,
    cores: int | None,
) -> _Ranking:
    try:
        return _rank_as_learnt(candidates, features, examples, seed, cores)
    except NothingToLearnError:
        ranker = shipped_ranker()
        note = "too few dictionaries to learn from, so the shipped ranker is used"
        ranking = _Ranking(GRAPH_FEATURES, ranker.confidence(candidates), ranker.threshold, note)
        return _revised(candidates, ranking, "corpus") if "corpus" in features else ranking


def _rank_as_learnt(
    candidates: Candidates,
    features: Sequence[str],
    examples: Sequence[Example],
    seed: int,
    cores: int | None,
) -> _Ranking:
    found = np.flatnonzero(candidates.found_with(features))
    if not (examples and len(found)):
        raise NothingToLearnError
    with tree_threads(examples, cores):
        ranker = Ranker.fit([example.using(features) for example in examples], seed)
        ranked = ranker.rank(candidates.using(features))
    confidence, listed = np.zeros((2, len(candidates.found_by)))
    confidence[found], listed[found] = ranked
    hidden = ", ".join("-".join(example.pair) for example in examples if not example.hard)
    used = [*features, *GRAPH_FEATURES]  # the rules of acceptance need those
    return _Ranking(used, confidence, ranker.threshold, f"learnt from {hidden}", listed)


def _beside_shipped(candidates: Candidates, ranking: _Ranking) -> _Ranking:
    if ranking.listed is None:
        return ranking
    confidence = shipped_ranker().beside(candidates, ranking.confidence)
    return replace(ranking, confidence=confidence * candidates.found_with(ranking.features))


def _revised(candidates: Candidates, ranking: _Ranking, feature: str) -> _Ranking:
    used, confidence = [*ranking.features, feature], ranking.confidence.copy()
    found = candidates.found_with(used)
    confidence[found] = shipped_ranker().revised(
        candidates.using(used), confidence[found], feature, learnt=ranking.listed is not None
    )
    return replace(ranking, features=used, confidence=confidence)


def _decided(task: Task, candidates: Candidates, ranking: _Ranking, explain: bool) -> Inferred:
    found = candidates.found_with(ranking.features)
    candidates, confidence = candidates.using(ranking.features), ranking.confidence[found]
    accepted = is_core = acceptance.accepted(candidates, confidence, ranking.threshold)
    if ranking.listed is not None:
        size = float(np.median([*dictionary_sizes(task.graph).values()]))
        is_core = core.core_pairs(candidates.flat, ranking.listed[found], accepted, size)
    stored = accepted | (confidence >= STORED_CONFIDENCE)
    candidates = candidates.take(stored)
    pairs = task.frame(candidates.pairs).assign(
        confidence=confidence[stored], accepted=accepted[stored], core=is_core[stored]
    )
    if explain:
        pairs["reason"] = reasons(task, candidates)
    pairs.attrs["note"] = f"{ranking.note}; accepts from {ranking.threshold:.3f}"
    return Inferred(pairs, candidates)

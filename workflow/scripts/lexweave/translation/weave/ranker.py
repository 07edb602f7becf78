"""Boosted trees that give each candidate a confidence."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.special import expit

from lexweave.progress import progress
from lexweave.ragged import Array
from lexweave.translation.protocols import f_by_threshold
from lexweave.translation.sparse import Pairs, rank_within
from lexweave.translation.weave.candidates import Candidates
from lexweave.translation.weave.examples import Example
from lexweave.translation.weave.features import INDEPENDENT

if TYPE_CHECKING:  # it takes a second to import, and two dictionaries train nothing
    from sklearn.ensemble import HistGradientBoostingClassifier as Trees

ROWS_OF_AN_EXAMPLE = 25_000
ROWS_IN_A_FOLD = 10_000
"""Of an example too. The folds only settle three numbers."""
MIN_WRONG = 30
HOPELESS = 0.005
INDEPENDENT_SHARE = 0.4
THRESHOLDS = np.linspace(0.05, 0.9, 35)


class Ranked(NamedTuple):
    confidence: Array
    """That a dictionary which has the source gives the target."""
    listed: Array
    """The second model's confidence, which best foretells a dictionary of the same family."""


class NothingToLearnError(Exception):
    """The examples are too few, or lack wrong candidates or right ones."""


def fit_trees(values: Array, labels: Array, trees: int, rate: float, seed: int) -> "Trees":
    from sklearn.ensemble import HistGradientBoostingClassifier

    return HistGradientBoostingClassifier(
        max_iter=trees,
        learning_rate=rate,
        max_features=0.3,
        max_bins=63,
        min_samples_leaf=min(50, len(labels) // 40 + 1),
        l2_regularization=5,
        early_stopping=False,
        random_state=seed,
    ).fit(values, labels)


def tree_threads(examples: Sequence[Example], cores: int | None) -> AbstractContextManager[object]:
    """On few rows, threads only wait for each other."""
    import sklearn.ensemble  # noqa: F401 (only a library that is loaded can be limited)
    from threadpoolctl import threadpool_limits

    return threadpool_limits(1 if _are_small(examples) else cores or None)


def _are_small(examples: Sequence[Example]) -> bool:
    return sum(len(example.correct) for example in examples) <= ROWS_OF_AN_EXAMPLE


def rivalry(pairs: Pairs, scores: Array) -> Array:
    """How each score stands among those of the same source, and among those of the same target."""
    columns = [scores]
    for group in pairs:
        best = np.zeros(group.max(initial=0) + 1)
        np.maximum.at(best, group, scores)
        total = np.bincount(group, scores)[group]
        columns += [rank_within(group, scores), best[group], scores / best[group], total - scores]
    return np.stack(columns, 1, dtype=np.float32)


@dataclass(frozen=True)
class Scorer:
    """A first model sets the hopeless aside, and a second weighs the rest against their rivals.

    Dictionaries copy each other's choices, so a model trained on them overrates paths. A third one
    therefore sees only the independent evidence, and has a fixed share in the score.
    """

    sieve: "Trees"
    judge: "Trees"
    independent: "Trees | None"
    independent_columns: Array

    @classmethod
    def fit(cls, examples: Sequence[Example], seed: int, most_rows: int) -> "Scorer":
        random = np.random.default_rng(seed)
        drawn = []
        for example in examples:
            rows = _draw(example.covered, random, most_rows)
            drawn.append((example.candidates.take(rows).matrix(), example.correct[rows]))
        sieve = fit_trees(*_joined(drawn), trees=25, rate=0.25, seed=seed)
        drawn = []
        for example in examples:
            kept, values = _sift(sieve, example.candidates)
            rows = _draw(example.covered[kept], random, most_rows)
            drawn.append((values[rows], example.correct[kept[rows]]))
        values, labels = _joined(drawn)
        judge = fit_trees(values, labels, trees=80, rate=0.12, seed=seed)
        columns = np.flatnonzero([n.startswith(INDEPENDENT) for n in examples[0].candidates.flat])
        independent = None
        if len(columns):
            independent = fit_trees(values[:, columns], labels, trees=30, rate=0.2, seed=seed)
        return cls(sieve, judge, independent, columns)

    def logits(self, values: Array) -> tuple[Array, Array]:
        """For sifted rows: those of both models together, and those of the second alone."""
        judged = _logits(self.judge, values)
        if self.independent is None:
            return judged, judged
        other = _logits(self.independent, values[:, self.independent_columns])
        return judged + INDEPENDENT_SHARE * (other - judged), judged


class Calibration(NamedTuple):
    """Platt scaling."""

    slope: float
    intercept: float

    @classmethod
    def fit(cls, logits: Array, correct: Array) -> "Calibration":
        from sklearn.linear_model import LogisticRegression

        model = LogisticRegression().fit(logits[:, None], correct)
        return cls(model.coef_.item(), model.intercept_.item())

    def confidence(self, logits: Array) -> Array:
        return expit(self.slope * logits + self.intercept)


class HeldOut(NamedTuple):
    """A sample of one example's candidates, scored by trees that were not trained on them."""

    logits: Array
    correct: Array
    size: float
    """The dictionary's, scaled down as the sample is."""


@dataclass(frozen=True)
class Ranker:
    scorer: Scorer
    calibration: Calibration
    threshold: float

    @classmethod
    def fit(cls, examples: Sequence[Example], seed: int) -> "Ranker":
        """The trees learn from every example. Calibration and threshold are fitted out of fold."""
        wrong = sum(np.count_nonzero(example.covered & ~example.correct) for example in examples)
        if wrong < MIN_WRONG:
            raise NothingToLearnError
        held_out = []
        for training, test in progress(_folds(examples), "calibrating", unit="folds"):
            scorer = Scorer.fit(training, seed, ROWS_IN_A_FOLD)
            held_out += [_held_out(scorer, example, seed) for example in test]
        logits, correct = _joined([(sample.logits, sample.correct) for sample in held_out])
        calibration = Calibration.fit(logits, correct)
        return cls(
            Scorer.fit(examples, seed, ROWS_OF_AN_EXAMPLE),
            calibration,
            best_threshold(held_out, calibration),
        )

    def rank(self, candidates: Candidates) -> Ranked:
        """The hopeless get 0."""
        kept, values = _sift(self.scorer.sieve, candidates)
        logits, judged = self.scorer.logits(values)
        confidence, listed = np.zeros((2, len(candidates.found_by)))
        confidence[kept], listed[kept] = self.calibration.confidence(logits), expit(judged)
        return Ranked(confidence, listed)


def _folds(examples: Sequence[Example]) -> list[tuple[list[Example], list[Example]]]:
    """What each fold is trained and tested on. A dictionary's two examples stay together.

    Small dictionaries are left out one at a time, and large ones half at a time. A lone one is
    parted by source word.
    """
    pairs = list(dict.fromkeys(frozenset(example.pair) for example in examples))
    if len(pairs) == 1:
        even, odd = (examples[0].part(examples[0].candidates.pairs.rows % 2 == n) for n in (0, 1))
        return [([even], [odd]), ([odd], [even])]
    count = len(pairs) if _are_small(examples) else 2
    return [
        (
            [example for example in examples if frozenset(example.pair) not in pairs[fold::count]],
            [example for example in examples if frozenset(example.pair) in pairs[fold::count]],
        )
        for fold in range(count)
    ]


def _held_out(scorer: Scorer, example: Example, seed: int) -> HeldOut:
    kept, values = _sift(scorer.sieve, example.candidates)
    covered = example.covered[kept]
    rows = _draw(covered, np.random.default_rng(seed), ROWS_IN_A_FOLD)
    size = example.size * len(rows) / max(covered.sum(), 1)
    return HeldOut(scorer.logits(values[rows])[0], example.correct[kept[rows]], size)


def _logits(trees: "Trees", values: Array) -> Array:
    parts = (
        values[row : row + ROWS_OF_AN_EXAMPLE] for row in range(0, len(values), ROWS_OF_AN_EXAMPLE)
    )
    return np.concatenate([np.zeros(0), *map(trees.decision_function, parts)])


def _sift(sieve: "Trees", candidates: Candidates) -> tuple[Array, Array]:
    """The candidates that are not hopeless, and their columns with those of `rivalry`."""
    values = candidates.matrix()
    scores = expit(_logits(sieve, values))
    kept = np.flatnonzero(scores >= min(HOPELESS, scores.max(initial=0)))
    return kept, np.hstack([values[kept], rivalry(candidates.pairs, scores)[kept]])


def _draw(usable: Array, random: np.random.Generator, most: int) -> Array:
    """Equally many rows of each example at most, so that a large dictionary does not rule."""
    return random.permutation(np.flatnonzero(usable))[:most]


def _joined(drawn: Sequence[tuple[Array, Array]]) -> tuple[Array, Array]:
    values, labels = map(np.concatenate, zip(*drawn, strict=True))
    if labels.all() or not labels.any():
        raise NothingToLearnError
    return values, labels


def best_threshold(samples: Sequence[HeldOut], calibration: Calibration) -> float:
    """That with the best mean F-measure; of equally good ones, the middle one."""
    total = sum(
        f_by_threshold(calibration.confidence(logits), correct, size, THRESHOLDS)
        for logits, correct, size in samples
    )
    return float(np.median(THRESHOLDS[total == np.max(total)]))

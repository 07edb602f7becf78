"""Boosted trees that give each candidate a confidence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from lexweave.ragged import Array
from lexweave.translation.protocols import f_by_threshold
from lexweave.translation.sparse import Pairs, rank_within
from lexweave.translation.weave.candidates import Candidates
from lexweave.translation.weave.examples import Example
from lexweave.translation.weave.features import INDEPENDENT

ROWS_OF_A_LESSON = 25_000
HOPELESS = 0.005
INDEPENDENT_SHARE = 0.4
THRESHOLDS = np.linspace(0.05, 0.9, 35)


class Ranked(NamedTuple):
    kept: Array
    """The candidates that are not hopeless. The other fields have a row for each of these."""
    confidence: Array
    """That a dictionary which has the source gives the target."""
    accepted: Array
    listed: Array
    """The second model's own confidence, which best foretells a dictionary of the same family."""


def fit_trees(
    values: Array, labels: Array, trees: int, rate: float, seed: int
) -> HistGradientBoostingClassifier:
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


def rivalry(pairs: Pairs, scores: Array) -> Array:
    """How each score stands among those of the same source, and among those of the same target."""
    columns = [scores]
    for group in pairs:
        best = np.zeros(group.max(initial=0) + 1)
        np.maximum.at(best, group, scores)
        total = np.bincount(group, scores)[group]
        columns += [rank_within(group, scores), best[group], scores / best[group], total - scores]
    return np.stack(columns, 1, dtype=np.float32)


class Ranker:
    """A first model sets the hopeless aside, and a second weighs the rest against their rivals.

    Dictionaries copy each other's choices, so a model trained on them overrates paths. A third one
    therefore sees only the independent evidence, and has a fixed share in the confidence.
    """

    def __init__(self, lessons: Sequence[Example], seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._own = np.flatnonzero([n.startswith(INDEPENDENT) for n in lessons[0].candidates.flat])
        covered, correct = [one.covered for one in lessons], [one.correct for one in lessons]
        whole = (lesson.candidates.matrix() for lesson in lessons)  # too large to hold together
        self._sieve = fit_trees(*self._drawn(whole, correct, covered), 25, 0.25, seed)

        sifted = [self._sift(lesson.candidates) for lesson in lessons]
        values = [own for _, own in sifted]
        covered, correct = (
            [own[kept] for own, (kept, _) in zip(marks, sifted, strict=True)]
            for marks in (covered, correct)
        )
        rows, labels = self._drawn(values, correct, covered)
        self._judge = fit_trees(rows, labels, 80, 0.12, seed)
        if len(self._own):
            self._independent = fit_trees(rows[:, self._own], labels, 30, 0.2, seed)
        logits = [self._logits(own) for own in values]
        self._calibration = LogisticRegression().fit(*self._drawn(logits, correct, covered))
        confidence = [self._calibration.predict_proba(own)[:, 1] for own in logits]
        self.threshold = _best_threshold(lessons, confidence, correct, covered)

    def rank(self, candidates: Candidates) -> Ranked:
        kept, values = self._sift(candidates)
        confidence = self._calibration.predict_proba(self._logits(values))[:, 1]
        listed = self._judge.predict_proba(values)[:, 1]
        return Ranked(kept, confidence, confidence >= self.threshold, listed)

    def _sift(self, candidates: Candidates) -> tuple[Array, Array]:
        pairs, values = candidates.pairs, candidates.matrix()
        parts = np.array_split(values, -(-len(values) // ROWS_OF_A_LESSON))
        scores = expit(np.concatenate([*map(self._sieve.decision_function, parts)]))
        kept = np.flatnonzero(scores >= min(HOPELESS, scores.max()))
        return kept, np.hstack([values[kept], rivalry(pairs, scores)[kept]])

    def _logits(self, values: Array) -> Array:
        logits = self._judge.decision_function(values)
        if len(self._own):
            other = self._independent.decision_function(values[:, self._own])
            logits += INDEPENDENT_SHARE * (other - logits)
        return logits[:, None]

    def _drawn(
        self, values: Iterable[Array], labels: Sequence[Array], usable: Sequence[Array]
    ) -> tuple[Array, Array]:
        """Equally many rows of each lesson at most, so that a large dictionary does not rule."""
        rows = [self._random.permutation(np.flatnonzero(own))[:ROWS_OF_A_LESSON] for own in usable]
        drawn, marks = (
            np.concatenate([own[some] for own, some in zip(arrays, rows, strict=True)])
            for arrays in (values, labels)
        )
        if marks.all() or not marks.any():
            raise NothingToLearnError
        return drawn, marks


class NothingToLearnError(Exception):
    """The lessons have no wrong candidate, or no right one."""


def _best_threshold(
    lessons: Sequence[Example],
    scores: Sequence[Array],
    correct: Sequence[Array],
    counted: Sequence[Array],
) -> float:
    """That with the best mean F-measure over the lessons; of equally good ones, the middle one."""
    total = sum(
        f_by_threshold(own[some], marks[some], lesson.size, THRESHOLDS)
        for lesson, own, marks, some in zip(lessons, scores, correct, counted, strict=True)
    )
    return float(np.median(THRESHOLDS[total == np.max(total)]))

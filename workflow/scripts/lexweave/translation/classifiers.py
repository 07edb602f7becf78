"""The NUIG system's classifiers (section 3.1): scikit-learn's counterparts of Weka's."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, KFold
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.translation.protocols import is_correct

FOLDS = 10
FEATURES = ["distance", "connections", "oneta", "translation", "inverse_translation"]
SINGLE_FEATURES = {
    "oneta": ["oneta"],
    "connections": ["connections"],
    "translations": ["translation", "inverse_translation"],
}


def _logistic(balanced: bool = False) -> BaseEstimator:
    weights = "balanced" if balanced else None
    return make_pipeline(StandardScaler(), LogisticRegression(class_weight=weights))


def _j48(seed: int) -> BaseEstimator:
    """scikit-learn has no C4.5: this splits by entropy too, and prunes by cost and complexity."""
    return DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, ccp_alpha=2e-4, random_state=seed
    )


def classifiers(seed: int) -> dict[str, tuple[BaseEstimator, list[str]]]:
    """The rows of Table 3, each with the features that it sees."""
    combined = {
        "random-tree": DecisionTreeClassifier(max_features="sqrt", random_state=seed),
        "random-forest": RandomForestClassifier(max_samples=0.25, random_state=seed),
        "j48": _j48(seed),
        "naive-bayes": GaussianNB(),
        "logistic-regression": _logistic(),
        "svm": make_pipeline(StandardScaler(), LinearSVC(random_state=seed)),
    }
    # Unweighted, a weak feature would reject every pair, since most candidates are wrong.
    single = {
        name: (_logistic(balanced=True), features) for name, features in SINGLE_FEATURES.items()
    }
    return single | {name: (model, FEATURES) for name, model in combined.items()}


def folds(pairs: pd.DataFrame, by_word: bool, seed: int) -> Iterator[tuple[Array, Array]]:
    if pairs.source.nunique() < FOLDS:
        raise UserError(f"cross-validation needs candidates for at least {FOLDS} source words")
    if by_word:
        words = pd.factorize(pairs.source)[0]
        return GroupKFold(FOLDS, shuffle=True, random_state=seed).split(pairs, groups=words)
    return KFold(FOLDS, shuffle=True, random_state=seed).split(pairs)


def _labels(candidates: pd.DataFrame, gold: pd.DataFrame) -> Array:
    labels = is_correct(candidates, gold)
    if min(labels.sum(), (~labels).sum()) < FOLDS:
        raise UserError(
            f"the NUIG classifiers need {FOLDS} right and {FOLDS} wrong candidates to learn from; "
            f"translation.nuig.pair has {labels.sum()} and {(~labels).sum()}"
        )
    return labels


def cross_validate(
    candidates: pd.DataFrame, gold: pd.DataFrame, seed: int
) -> dict[str, pd.DataFrame]:
    """Table 3 with the paper's folds of rows, and with folds that keep a source word together."""
    labels, results = _labels(candidates, gold), {}
    for suffix, by_word in (("", False), ("-by-word", True)):
        splits = list(folds(candidates, by_word, seed))
        for name, (model, features) in classifiers(seed).items():
            values, accepted = candidates[features].to_numpy(), np.zeros(len(labels), bool)
            for train, test in splits:
                accepted[test] = model.fit(values[train], labels[train]).predict(values[test])
            pairs = candidates.loc[accepted, ["source", "target", "pos"]]
            results[f"nuig-{name}{suffix}"] = pairs.assign(confidence=1.0, accepted=True)
    return results


def transfer(
    training: pd.DataFrame, gold: pd.DataFrame, candidates: pd.DataFrame, seed: int
) -> pd.DataFrame:
    """The shared task's system: the paper's best classifier, trained on one pair for another."""
    model = _j48(seed).fit(training[FEATURES], _labels(training, gold))
    confidence = model.predict_proba(candidates[FEATURES])[:, 1]
    pairs = candidates[["source", "target", "pos"]]
    return pairs.assign(confidence=confidence, accepted=confidence > 0.5)

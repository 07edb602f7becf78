"""`weave-cv`: weave when part of the pair's own dictionary is known, as in the paper's Table 3."""

import numpy as np
import pandas as pd

from lexweave.errors import UserError
from lexweave.translation.classifiers import folds
from lexweave.translation.otic import consult
from lexweave.translation.protocols import f_by_threshold, is_correct
from lexweave.translation.sparse import cells, row_of_cell
from lexweave.translation.task import Task, pivots
from lexweave.translation.weave.candidates import Candidates
from lexweave.translation.weave.ranker import THRESHOLDS, fit_trees, rivalry

ENTRY = ["source", "target", "pos"]


def fold_table(task: Task, candidates: Candidates, scored: pd.DataFrame) -> pd.DataFrame:
    """weave's columns, and some that mean nothing for another pair: which dictionaries say what."""
    graph = task.graph
    columns = candidates.flat | {
        f"dice_{pivot}": dice for pivot, dice, _ in consult(task, candidates.pairs)
    }
    for side, places in zip((task, task.reversed()), candidates.pairs, strict=True):
        around = pivots(side)
        shape = len(side.sources), len(graph.languages)
        counts = cells(1, row_of_cell(around), graph.language[around.indices], shape).toarray()
        for number in np.flatnonzero(counts.any(0)):
            columns[f"{side.pair[0]}_{graph.languages[number]}"] = counts[places, number]
    standing = rivalry(candidates.pairs, scored.confidence.to_numpy())
    columns |= {f"standing_{number}": column for number, column in enumerate(standing.T)}
    return pd.concat([scored[ENTRY].reset_index(drop=True), pd.DataFrame(columns)], axis=1)


def cross_validate(table: pd.DataFrame, gold: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Each fold's threshold is the best on the folds that trained it."""
    values, correct = table.drop(columns=ENTRY).to_numpy(np.float32), is_correct(table, gold)
    confidence, accepted = np.zeros(len(table)), np.zeros(len(table), bool)
    for train, test in folds(table, by_word=True, seed=seed):
        if len(np.unique(correct[train])) < 2:
            raise UserError("weave-cv needs both right and wrong candidates to learn from")
        trees = fit_trees(values[train], correct[train], 120, 0.12, seed)
        scores = trees.predict_proba(values)[:, 1]
        known = (~gold.source.isin(table.source.iloc[test])).sum()
        f = f_by_threshold(scores[train], correct[train], known, THRESHOLDS)
        confidence[test], accepted[test] = scores[test], scores[test] >= THRESHOLDS[f.argmax()]
    return table[ENTRY].assign(confidence=confidence, accepted=accepted)

"""Scoring a dictionary against gold, as TIAD does (Gracia et al. 2021)."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lexweave.ragged import Array

PROTOCOLS = ("all-pairs", "tiad-2020", "tiad-2021")


class Score(NamedTuple):
    precision: float
    recall: float
    f1: float
    coverage: float


def is_in(pairs: pd.DataFrame, other: pd.DataFrame, columns: list[str]) -> Array:
    distinct = other[columns].drop_duplicates()
    found = pairs[columns].merge(distinct, how="left", indicator=True)["_merge"] == "both"
    return found.to_numpy()


def is_correct(pairs: pd.DataFrame, gold: pd.DataFrame) -> Array:
    return is_in(pairs, gold, [column for column in ("source", "target", "pos") if column in gold])


def f_measure(correct: float, proposed: float, gold: float) -> tuple[float, float, float]:
    """Precision, recall and their harmonic mean."""
    return correct / max(proposed, 1), correct / max(gold, 1), 2 * correct / max(proposed + gold, 1)


def judge(pairs: pd.DataFrame, gold: pd.DataFrame, protocol: str) -> pd.DataFrame:
    """The distinct pairs that the protocol counts, with `correct`. POS counts if the gold has it.

    In 2020 a pair counted only if the gold had its source entry; from 2021, its target entry too.
    """
    pos = ["pos"] if "pos" in gold else []
    pairs = pairs.sort_values("confidence", ascending=False, kind="stable")
    pairs = pairs.drop_duplicates(["source", "target", *pos])
    for side in ["source", "target"][: PROTOCOLS.index(protocol)]:
        pairs = pairs[is_in(pairs, gold, [side, *pos])]
    return pairs.assign(correct=is_correct(pairs, gold))


def score(pairs: pd.DataFrame, gold: pd.DataFrame, protocol: str) -> Score:
    """Recall is over the whole gold, and coverage over its source entries."""
    judged = judge(pairs, gold, protocol)
    entry = [column for column in ("source", "pos") if column in gold]
    covered = is_in(gold.drop_duplicates(entry), judged, entry)
    measures = f_measure(judged.correct.sum(), len(judged), len(gold))
    return Score(*measures, covered.sum() / max(len(covered), 1))


def f_by_threshold(scores: Array, correct: Array, gold: float, thresholds: Array) -> Array:
    """The F-measure of accepting what reaches each of the thresholds."""
    proposed, right = (
        len(some) - np.sort(some).searchsorted(thresholds) for some in (scores, scores[correct])
    )
    return 2 * right / np.maximum(proposed + gold, 1)

"""The rows of the translation tables: Tables 3 and 4 of McCrae and Arcan (2020), and weave's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from lexweave.dictionaries.names import language_pair
from lexweave.links.calibration import calibration_error
from lexweave.ragged import Array
from lexweave.translation.gold import Gold, load_gold
from lexweave.translation.inferred import ABLATED, load_inferred
from lexweave.translation.protocols import PROTOCOLS, Score, judge, score

COLUMNS = [
    *("pair", "gold", "protocol", "method", "precision", "recall", "f1", "coverage", "paper_f1"),
    *("uncut_recall", "calibration_error", "gold_pairs", "note"),
]
FEATURE_COLUMNS = ["pair", "gold", "protocol", "without", "f1", "f1_change", "stored_recall"]

Row = dict[str, Any]


@dataclass(frozen=True)
class TaskResults:
    label: str
    settings: Mapping[str, Any]
    golds: list[Gold]
    inferred: dict[str, pd.DataFrame]

    @classmethod
    def load(cls, task: Mapping[str, Any]) -> "TaskResults":
        label = "-".join(language_pair(task["pair"]))
        return cls(label, task, load_gold(task["gold"]), load_inferred(task["inferred"]))

    def cases(self) -> Iterator[tuple[Gold, str]]:
        """Outside gold covers few of the graph's words, so `all-pairs` says nothing of it."""
        for gold in self.golds:
            yield from ((gold, protocol) for protocol in PROTOCOLS[not gold.held_out :])

    def score(self, method: str, gold: Gold, protocol: str) -> Score:
        pairs = self.inferred[method]
        chosen = pairs.core if protocol == "all-pairs" else pairs.accepted
        return score(pairs[chosen], gold.pairs, protocol)


def translation_rows(
    tasks: Sequence[TaskResults], published: Mapping[str, str], official: Mapping[str, str]
) -> list[Row]:
    """`official` has the scores published for TIAD's private gold, which go in a note."""
    rows = []
    for task in tasks:
        for gold, protocol in task.cases():
            for method, scores, note in _scored(task, gold, protocol):
                rates = scores._asdict() | {
                    "uncut_recall": scores.recall * len(gold.pairs) / gold.uncut
                }
                if method in ("weave", "weave-direct") and protocol == "tiad-2020":
                    rates["calibration_error"] = calibration_error(*_judged(task, method, gold))
                on_official = protocol == "tiad-2020" and official.get(f"{task.label} {method}")
                notes = [
                    task.settings["note"],
                    note,
                    on_official and f"published for TIAD's private gold: {on_official}",
                ]
                case = {
                    "pair": task.label,
                    "gold": gold.name,
                    "protocol": protocol,
                    "method": method,
                }
                rows.append(
                    case
                    | {name: f"{rate:.4f}" for name, rate in rates.items()}
                    | {
                        "paper_f1": published.get(" ".join(case.values()), ""),
                        "gold_pairs": len(gold.pairs),
                        "note": "; ".join(note for note in notes if note),
                    }
                )
    return rows


def _scored(task: TaskResults, gold: Gold, protocol: str) -> Iterator[tuple[str, Score, str]]:
    pivots = {
        method.removeprefix("otic-"): task.score(method, gold, protocol)
        for method in task.inferred
        if method.startswith("otic-")
    }
    if pivots:
        best = max(pivots, key=lambda pivot: pivots[pivot].f1)
        yield "otic", pivots[best], f"through {best}, the best pivot on this gold"
    for method, pairs in task.inferred.items():
        in_folds = method.startswith("nuig-")
        if method.startswith(("otic-", ABLATED)) or (in_folds and protocol != "all-pairs"):
            continue
        note = pairs.attrs["note"]
        if protocol == "all-pairs" and not pairs.core.equals(pairs.accepted):
            yield method, task.score(method, gold, protocol), "its core pairs"
            yield f"{method}-full", score(pairs[pairs.accepted], gold.pairs, protocol), note
        else:
            yield method, task.score(method, gold, protocol), note


def _judged(task: TaskResults, method: str, gold: Gold) -> tuple[Array, Array]:
    judged = judge(task.inferred[method], gold.pairs, "tiad-2020")
    return judged.confidence.to_numpy(), judged.correct.to_numpy(np.bool_)


def confidences(tasks: Sequence[TaskResults]) -> dict[str, tuple[Array, Array]]:
    """weave's confidence in each pair whose source the gold has, and whether it is right."""
    return {
        f"{task.label}, {gold.name}": _judged(task, "weave", gold)
        for task in tasks
        for gold in task.golds
        if "weave" in task.inferred
    }


def feature_rows(tasks: Sequence[TaskResults]) -> list[Row]:
    """weave's trees without each feature, and the candidates that only that feature brings."""
    rows = []
    for task in tasks:
        ablated = [method for method in task.inferred if method.startswith(ABLATED)]
        for gold, protocol in task.cases() if ablated else ():
            whole = task.score(ABLATED + "nothing", gold, protocol).f1
            for method in ablated if protocol == "tiad-2020" else ():
                f1 = task.score(method, gold, protocol).f1
                reached = score(task.inferred[method], gold.pairs, protocol).recall
                cells = [task.label, gold.name, protocol, method.removeprefix(ABLATED)]
                cells += [f"{f1:.4f}", f"{f1 - whole:+.4f}", f"{reached:.4f}"]
                rows.append(dict(zip(FEATURE_COLUMNS, cells, strict=True)))
    return rows

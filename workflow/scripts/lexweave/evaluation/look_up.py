"""What the gold and each method say of a word: Table 5 of McCrae and Arcan (2020)."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from lexweave.dictionaries.readers import clean_word
from lexweave.evaluation.submissions import with_widest_pivot
from lexweave.evaluation.translation_table import TaskResults
from lexweave.translation.distance import FARTHEST, distances
from lexweave.translation.task import load_task

METHODS = ("otic", "nuig", "weave")
COLUMNS = [
    *("pair", "graph", "source", "target", "distance", "gold"),
    *(*METHODS, "confidence", "reason"),
]
SHOWN_CONFIDENCE = 0.1


def look_up(results: TaskResults, words: Iterable[str]) -> list[dict[str, Any]]:
    """A row for each translation that any of them gives, whatever its POS."""
    task = load_task(results.settings["dictionaries"])
    asked = task.graph.spelt(map(clean_word, words))
    inferred = {
        method: frame[frame.source.isin(asked)].sort_values("confidence", ascending=False)
        for method, frame in with_widest_pivot(results.inferred).items()
        if method in METHODS
    }
    accepted = {method: _pairs(frame[frame.accepted]) for method, frame in inferred.items()}
    gold = {
        pair for gold in results.golds for pair in _pairs(gold.pairs[gold.pairs.source.isin(asked)])
    }
    weighed = {
        (row["source"], row["target"]): row
        for row in inferred.get("weave", pd.DataFrame()).to_dict("records")[::-1]
    }
    likely = {pair for pair, row in weighed.items() if row["confidence"] >= SHOWN_CONFIDENCE}
    pairs = sorted(gold.union(likely, *accepted.values()))
    if not pairs:
        return []
    far = distances(task, pd.DataFrame(pairs, columns=["source", "target"]), FARTHEST)[0]
    in_gold = {source for source, _ in gold}
    return [
        {
            "pair": results.label,
            "graph": results.settings["graph"],
            "source": pair[0],
            "target": pair[1],
            "distance": distance or "∞",
            "gold": "yes" if pair in gold else "no" if pair[0] in in_gold else "?",
            **{method: "yes" if pair in chosen else "no" for method, chosen in accepted.items()},
            "confidence": f"{weighed[pair]['confidence']:.2f}" if pair in weighed else "",
            "reason": weighed[pair]["reason"] if pair in weighed else "",
        }
        for pair, distance in zip(pairs, far.tolist(), strict=True)
    ]


def _pairs(frame: pd.DataFrame) -> set[tuple[str, str]]:
    return set(zip(frame.source, frame.target, strict=True))

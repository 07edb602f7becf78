"""Dictionaries inferred from Apertium's graph, or from a part of it, against outside gold."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from lexweave.dictionaries.graph import Graph
from lexweave.dictionaries.names import language_code, language_pair
from lexweave.evaluation.subgraphs import through
from lexweave.translation.gold import outside_gold
from lexweave.translation.otic import otic
from lexweave.translation.protocols import score
from lexweave.translation.task import Task, hold_out
from lexweave.translation.weave.infer import infer
from lexweave.translation.word_vectors import Embed

COLUMNS = [
    *("pair", "through", "text", "method", "precision", "recall", "f1", "coverage", "gold_pairs"),
    "note",
]
PROTOCOL = "tiad-2020"

Row = dict[str, Any]


def scored_methods(
    rows: pd.DataFrame,
    test: Mapping[str, Any],
    lexicon: pd.DataFrame | None,
    embed: Embed,
    cores: int,
) -> list[Row]:
    """weave as `lexweave infer` runs it, with and without the encoder; with no text, baselines."""
    pair, pivots = language_pair(test["pair"]), [*map(language_code, test.get("through", ()))]
    rows = hold_out(through(rows, pair, pivots) if pivots else rows, pair)
    gold = outside_gold(test["gold"], {**test, "name": "", "ignore_pos": True}, rows, pair).pairs
    task = Task.of(Graph.of(rows), pair)
    if lexicon is not None:
        lexicon = lexicon[lexicon.language_a.isin(pair) | lexicon.language_b.isin(pair)]
    inferred = infer(task, lexicon, direct=True, cores=cores, embed=embed)
    methods = _baselines(task, gold) if lexicon is None else {}
    methods["weave"] = inferred["weave-direct"].pairs
    methods["weave-encoder"] = inferred["weave-encoder"].pairs
    case = {"pair": "-".join(pair), "through": " ".join(pivots) or "all", "text": test["text"]}
    return [
        case
        | {"method": method, "gold_pairs": len(gold), "note": pairs.attrs["note"]}
        | {
            name: f"{rate:.4f}"
            for name, rate in score(pairs[pairs.accepted], gold, PROTOCOL)._asdict().items()
        }
        for method, pairs in methods.items()
    ]


def _baselines(task: Task, gold: pd.DataFrame) -> dict[str, pd.DataFrame]:
    by_pivot = otic(task)
    f1 = {name: score(pairs[pairs.accepted], gold, PROTOCOL).f1 for name, pairs in by_pivot.items()}
    best = max(f1, key=f1.__getitem__)
    paths = pd.concat(by_pivot.values()).assign(accepted=True)
    paths.attrs["note"] = "every pair that a pivot joins"
    pivot = best.removeprefix("otic-")
    by_pivot[best].attrs["note"] = f"through {pivot}, the best pivot on this gold"
    return {"pivot-paths": paths, "otic": by_pivot[best]}


def with_published(rows: Sequence[Row], published: Sequence[Mapping[str, str]]) -> list[Row]:
    pairs = {row["pair"] for row in rows}
    return [*rows] + [
        {
            "pair": row["subject"],
            "method": row["method"],
            "f1": row["value"],
            "note": f"published, on TIAD's private gold and so not comparable: {row['source']}",
        }
        for row in published
        if row["subject"] in pairs
    ]

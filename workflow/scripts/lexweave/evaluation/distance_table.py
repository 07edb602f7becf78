"""Gold pairs by their graph distance: Table 1 and Figure 3 of McCrae and Arcan (2020)."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from lexweave.ragged import Array
from lexweave.translation.distance import UNCONNECTED, distances
from lexweave.translation.gold import load_gold
from lexweave.translation.task import Task, load_task

FARTHEST_DRAWN = 6


def distance_rows(
    task: Task, gold: pd.DataFrame, published: Mapping[str, str]
) -> list[dict[str, Any]]:
    found, total = distances(task, gold)
    correct = np.bincount(found, minlength=len(total))
    return [
        {
            "distance": (name := distance or "unconnected"),
            "correct": correct[distance],
            "total": total[distance],
            "precision": f"{correct[distance] / max(total[distance], 1):.4f}",
            "recall": f"{correct[distance] / len(gold):.4f}",
            "paper_correct": published.get(f"{name} correct", ""),
            "paper_total": published.get(f"{name} total", ""),
        }
        for distance in [*np.flatnonzero(total[1:]) + 1, UNCONNECTED]
    ]


def gold_by_distance(tasks: Iterable[Mapping[str, Any]]) -> dict[str, Array]:
    """Each gold set's shares at distance 2 to `FARTHEST_DRAWN`, and last the share of the rest."""
    shares = {}
    for files in tasks:
        task = load_task(files["dictionaries"])
        for gold in load_gold(files["gold"]):
            found = distances(task, gold.pairs, FARTHEST_DRAWN)[0]
            counts = np.bincount(found, minlength=FARTHEST_DRAWN + 1)
            name = f"{'-'.join(task.pair)}, {gold.name}"
            shares[name] = np.append(counts[2:], counts[UNCONNECTED]) / len(found)
    return shares

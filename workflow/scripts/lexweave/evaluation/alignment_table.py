"""The rows of the alignment table, the counterpart of Table 2 of Imani et al. (2022)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from lexweave.errors import UserError
from lexweave.links import metrics
from lexweave.links.calibration import calibration_error
from lexweave.links.checks import advice, misreading
from lexweave.links.gold import GoldVerse, load_gold
from lexweave.links.links import Links
from lexweave.storage.files import StrPath

COLUMNS = [
    *("pair", "method", "gold_used", "precision", "recall", "f1", "aer", "paper_f1"),
    *("verses", "unaligned_verses", "note"),
    *("f1_low", "f1_high", "runs", "f1_worst_run", "f1_best_run", "calibration_error"),
    "f1_without_dev",
]


def alignment_rows(
    pairs: Iterable[Mapping[str, Any]], published: Mapping[str, str]
) -> Iterator[dict[str, Any]]:
    """Each of `pairs` has a `label`, a `note`, any stored `gold`, `dev_verses` and `rows`."""
    for pair in pairs:
        gold = list(load_gold(pair["gold"])) if pair["gold"] else []
        for row in pair["rows"]:
            note = pair["note"] if row["runs"] else "not scored: it learnt from this gold"
            yield {
                "pair": pair["label"],
                "method": row["method"],
                "gold_used": row["gold_used"],
                "paper_f1": published.get(f"{pair['label']} {row['method']}", ""),
                "note": note,
                **(_scored(row["runs"], gold, pair) if gold and row["runs"] else {}),
            }


def _scored(
    paths: Sequence[StrPath], gold: list[GoldVerse], pair: Mapping[str, Any]
) -> dict[str, Any]:
    """Several runs are pooled verse by verse."""
    runs = [Links.load(path).among(np.array([verse.verse for verse in gold])) for path in paths]
    judged = [list(metrics.judge(links.by_verse(), gold)) for links in runs]
    if way := misreading([(links, possible) for links, _, possible in judged[0]]):
        raise UserError(f"{pair['gold_file']}: judging by the aligner's, {advice(way)}")
    counts = [*map(metrics.count, judged)]
    pooled = np.sum(counts, 0)
    rates = metrics.from_counts(pooled)._asdict()
    rates["f1_low"], rates["f1_high"] = metrics.f1_interval(pooled)
    if dev := pair["dev_verses"]:
        rates["f1_without_dev"] = metrics.from_counts(pooled[dev:]).f1
    if len(runs) > 1:
        each = [metrics.from_counts(repeat).f1 for repeat in counts]
        rates["f1_worst_run"], rates["f1_best_run"] = min(each), max(each)
    if runs[0].confidence is not None:
        rates["calibration_error"] = calibration_error(*metrics.confidences(runs[0], gold))
    return {name: f"{value:.4f}" for name, value in rates.items()} | {
        "verses": len(gold),
        "unaligned_verses": sum(not verse.verse for verse in gold),
        "runs": len(runs),
    }

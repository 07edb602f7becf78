"""The rows of the alignment table, the counterpart of Table 2 of Imani et al. (2022)."""

from collections.abc import Iterable, Mapping
from typing import Any

from lexweave.bilingual.links import Links
from lexweave.evaluation.gold import load_gold
from lexweave.evaluation.metrics import score_links
from lexweave.files import StrPath

COLUMNS = [
    *("pair", "method", "gold_used", "precision", "recall", "f1", "aer", "paper_f1"),
    *("verses", "unaligned_verses", "note"),
]


def alignment_rows(
    pairs: Iterable[Mapping[str, Any]], published: Mapping[str, str]
) -> list[dict[str, Any]]:
    """Each of `pairs` has a `label`, a `note`, its stored `gold` if any, and `links` by method."""
    return [
        {
            "pair": pair["label"],
            "method": method,
            "gold_used": "none",
            "paper_f1": published.get(f"{pair['label']} {method}", ""),
            "note": pair["note"],
            **cells,
        }
        for pair in pairs
        for method, cells in _scored(pair["gold"], pair["links"]).items()
    ]


def _scored(gold_path: StrPath | None, links: Mapping[str, StrPath]) -> dict[str, dict[str, Any]]:
    if not gold_path:
        return {method: {} for method in links}
    gold = list(load_gold(gold_path))
    counts = {"verses": len(gold), "unaligned_verses": sum(not verse.verse for verse in gold)}
    metrics = {
        method: score_links(Links.load(path).by_verse(), gold)._asdict()
        for method, path in links.items()
    }
    return {
        method: {name: f"{value:.4f}" for name, value in values.items()} | counts
        for method, values in metrics.items()
    }

"""The GNN without a feature, or on fewer verses: Table 3 and Figure 3 of Imani et al. (2022)."""

from collections.abc import Mapping, Sequence
from typing import Any

from lexweave.alignment.decode import links_between
from lexweave.links.gold import load_gold
from lexweave.links.metrics import score_links
from lexweave.ragged import Array
from lexweave.storage.files import StrPath

Scores = dict[tuple[str, str], dict[str, float]]
"""By pair and method, the F1 of each variant."""


def score_variants(
    pairs: Sequence[Mapping[str, Any]],
    bilingual: Sequence[Mapping[str, StrPath]],
    scores: Mapping[str, Sequence[StrPath]],
    verses: Array,
    alpha: float,
) -> Scores:
    """`bilingual` has each pair's eflomal links by method."""
    found, chosen = {}, set(verses.tolist())
    for pair, initial in zip(pairs, bilingual, strict=True):
        gold = [verse for verse in load_gold(pair["gold"]) if verse.verse in chosen]
        for method, path in initial.items():
            decoded = {
                variant: links_between(pair["editions"], path, shards, method, alpha)
                for variant, shards in scores.items()
            }
            found[pair["label"], method] = {
                variant: score_links(links.by_verse(), gold).f1
                for variant, links in decoded.items()
            }
    return found


def _of_kind(variants: Mapping[str, float], kind: str) -> dict[str, float]:
    return {name.removeprefix(kind): f1 for name, f1 in variants.items() if name.startswith(kind)}


def ablation_rows(scores: Scores, published: Mapping[str, str]) -> list[dict[str, str]]:
    return [
        {
            "pair": pair,
            "method": method,
            "without": feature,
            "f1": f"{f1:.4f}",
            "f1_change": f"{f1 - variants['without-nothing']:+.4f}",
            "paper_f1_change": published.get(f"{pair} {method} {feature}", ""),
        }
        for (pair, method), variants in scores.items()
        for feature, f1 in _of_kind(variants, "without-").items()
    ]


def size_rows(scores: Scores, most: int) -> list[dict[str, Any]]:
    """`most` verses trained the run's own GNN."""
    rows = []
    for (pair, method), variants in scores.items():
        sizes = _of_kind(variants, "verses-")
        on_all = sizes.pop("all")
        points = {int(size): f1 for size, f1 in sizes.items() if int(size) < most} | {most: on_all}
        rows += [
            {"pair": pair, "method": method, "training_verses": size, "f1": f"{f1:.4f}"}
            for size, f1 in sorted(points.items())
        ]
    return rows

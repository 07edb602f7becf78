"""The benchmark's table of spans, on Europarl's entities (Agerri et al. 2018)."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from lexweave.tagging.spans.bio import Labelled, read_labelled, spans_of
from lexweave.tagging.spans.projection import spans

MEASURES = ["precision", "recall", "f1", "unlabelled_f1"]
COLUMNS = ["split", "language", "method", *MEASURES, "sentences", "source"]
DEV_SENTENCES = 200
SPLITS = {"test": slice(DEV_SENTENCES, None), "dev": slice(DEV_SENTENCES), "all": slice(None)}
LANGUAGES = {"en": "eng", "es": "spa", "de": "deu"}


def span_scores(found: Sequence[Labelled], gold: Sequence[Labelled]) -> list[float]:
    """`MEASURES`. A span is right if its ends and its label are, or for the last, its ends."""
    ours, theirs = (
        {(row, *span) for row, pairs in enumerate(side) for span in spans_of([p[1] for p in pairs])}
        for side in (found, gold)
    )
    right, total = len(ours & theirs), max(len(ours) + len(theirs), 1)
    placed = len({span[:3] for span in ours} & {span[:3] for span in theirs})
    return [
        right / max(len(ours), 1),
        right / max(len(theirs), 1),
        2 * right / total,
        2 * placed / total,
    ]


def span_rows(
    files: Sequence[str], languages: Sequence[str], published: Sequence[Mapping[str, str]]
) -> list[dict[str, object]]:
    gold = {LANGUAGES[Path(path).name[:2]]: read_labelled(path) for path in files}
    found: dict[str, dict[str, list[Labelled]]] = {}
    for language in languages:
        for method, labelled in _projections(gold, language):
            found.setdefault(method, {})[language] = labelled
    rows: list[dict[str, object]] = []
    for split, part in SPLITS.items():
        for method, by_language in found.items():
            scores = {n: span_scores(by_language[n][part], gold[n][part]) for n in languages}
            scores["mean"] = np.mean([*scores.values()], 0).tolist()
            rows += [
                {"split": split, "language": language, "method": method}
                | {name: f"{value:.4f}" for name, value in zip(MEASURES, values, strict=True)}
                | {"sentences": len(gold["eng"][part]), "source": "measured"}
                for language, values in scores.items()
            ]
    for row in published:
        named = {
            "split": "all",
            "language": row["subject"],
            "method": f"{row['method']} (published)",
        }
        rows.append({**named, "f1": row["value"], "source": row["source"]})
    return rows


def _projections(
    gold: Mapping[str, list[Labelled]], language: str
) -> Iterator[tuple[str, list[Labelled]]]:
    """Of the translations, only the tokens are given."""
    bridges = {
        name: [[token for token, _ in sentence] for sentence in sentences]
        for name, sentences in gold.items()
        if name != "eng"
    }
    target = bridges.pop(language)
    yield "weave", spans(gold["eng"], target, cores=1)
    yield "weave-bridged", spans(gold["eng"], target, bridges, cores=1)
    yield "weave-encoder", spans(gold["eng"], target, encoder=True, cores=1)

"""The rows of the tagging table, the counterpart of Table 4 of Imani et al. (2022)."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from lexweave.ragged import Array
from lexweave.tagging.conllu import Sentence
from lexweave.tagging.tagged import Tagged

COLUMNS = [
    *("language", "method", "accuracy", "paper_accuracy", "lowest", "highest", "runs"),
    *("bible_accuracy", "other_accuracy", "test_words", "bible_words"),
    *("training_verses", "left_out_verses", "note"),
]
SOURCE_COLUMNS = ["edition", "tagger", "training_words", "test_words", "accuracy"]


def _rate(right: Array) -> str:
    return f"{right.mean():.4f}" if right.size else ""


def tagging_row(row: Mapping[str, Any], published: Mapping[str, str]) -> dict[str, Any]:
    """`row` has a `language`, `method` and `note`, the stored `test`, and tags for it by `runs`."""
    gold, runs = Tagged.load(row["test"]), [*map(Tagged.load, row["runs"])]
    right = np.array([run.tags == gold.tags for run in runs])
    bible = np.repeat(np.array(gold.details["in_corpus"], bool), gold.text.tokens.lengths)
    by_accuracy = right[right.sum(1).argsort()]
    return {
        "language": row["language"],
        "method": row["method"],
        "accuracy": _rate(right),
        "paper_accuracy": published.get(f"{row['language']} {row['method']}", ""),
        "lowest": _rate(by_accuracy[0]),
        "highest": _rate(by_accuracy[-1]),
        "runs": len(runs),
        "bible_accuracy": _rate(right[:, bible]),
        "other_accuracy": _rate(right[:, ~bible]),
        "test_words": len(bible),
        "bible_words": bible.sum(),
        "training_verses": runs[0].details["training_verses"],
        "left_out_verses": gold.details["left_out"],
        "note": row["note"] or ("" if len(bible) else "not scored: no test set"),
    }


def source_row(
    edition: str, pretrained: str, treebank: Sequence[Sentence], right: Array
) -> dict[str, Any]:
    words = "" if pretrained else sum(len(sentence.words) for sentence in treebank)
    cells = [edition, pretrained or "trained here", words, len(right), _rate(right)]
    return dict(zip(SOURCE_COLUMNS, cells, strict=True))

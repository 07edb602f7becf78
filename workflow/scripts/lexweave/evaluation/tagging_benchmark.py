"""The benchmark's table of taggers."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import mean

COLUMNS = [
    *("set", "language", "method", "gold_used", "accuracy", "confident_words"),
    *("confident_accuracy", "encoder_share", "test_words", "source"),
]
SUPERVISED = {"CRF": "train-split"}

Row = Mapping[str, str]


def tagging_rows(measured: Sequence[Row], published: Sequence[Row]) -> list[Row]:
    """A set of several languages also gets each method's unweighted mean."""
    rows = [{**row, "source": "measured"} for row in measured]
    languages = list(dict.fromkeys((row["set"], row["language"]) for row in rows))
    for row in published:
        test_set, language = row["subject"].split()
        if (test_set, language) in languages:
            named = {
                "set": test_set,
                "language": language,
                "method": f"{row['method']} (published)",
            }
            gold = SUPERVISED.get(row["method"], "none")
            rows.append(
                named | {"gold_used": gold, "accuracy": row["value"], "source": row["source"]}
            )

    def trial(row: Row) -> tuple[str, bool, str, str]:
        return row["set"], row["source"] != "measured", row["gold_used"], row["method"]

    table: list[Row] = []
    for _, group in groupby(sorted(rows, key=trial), trial):
        table += (alike := list(group))
        if len(alike) > 1:
            shared = {key: alike[0][key] for key in ("set", "method", "gold_used", "source")}
            accuracy = mean(float(row["accuracy"]) for row in alike)
            table.append(shared | {"language": "mean", "accuracy": f"{accuracy:.4f}"})
    return table

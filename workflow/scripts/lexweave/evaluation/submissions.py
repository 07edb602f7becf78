"""Inferred dictionaries as text."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from lexweave.dictionaries.tiad import write_submission
from lexweave.storage.files import StrPath, replacing, write_text

_EXPLAINED = ["source", "target", "pos", "confidence", "accepted", "core", "reason"]


def with_widest_pivot(inferred: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """With no gold to choose by, `otic` is that of the pivot that gives the most pairs."""
    pivots = [frame for method, frame in inferred.items() if method.startswith("otic-")]
    widest = {"otic": max(pivots, key=lambda frame: frame.accepted.sum())} if pivots else {}
    return {**inferred, **widest}


def write_dictionaries(
    folder: StrPath, inferred: Mapping[str, pd.DataFrame], methods: Iterable[str]
) -> None:
    inferred, notes = with_widest_pivot(inferred), []
    for method in methods:
        pairs = inferred[method].sort_values(
            ["source", "pos", "confidence", "target"], ascending=[True, True, False, True]
        )
        pairs = pairs.drop_duplicates(["source", "target", "pos"])
        write_submission(Path(folder, f"{method}.tsv"), pairs[pairs.accepted])
        if method == "weave" or ("reason" in pairs and pairs.reason.notna().any()):
            with replacing(Path(folder, f"{method}.explained.tsv")) as partial:
                pairs[_EXPLAINED].to_csv(partial, sep="\t", index=False, float_format="%.4f")
        note = inferred[method].attrs["note"]
        notes.append(f"{method}: {pairs.accepted.sum()} pairs{note and '; '}{note}\n")
    write_text(Path(folder, "README.txt"), "".join(notes))

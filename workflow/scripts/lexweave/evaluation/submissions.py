"""Inferred dictionaries as text."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from lexweave.storage.files import StrPath, replacing, write_text
from lexweave.translation.inferred import in_order, write_accepted, write_explained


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
        pairs, path = in_order(inferred[method]), Path(folder, f"{method}.tsv")
        with replacing(path) as partial:
            write_accepted(partial, pairs, name=path)
        if method == "weave" or ("reason" in pairs and pairs.reason.notna().any()):
            with replacing(Path(folder, f"{method}.explained.tsv")) as partial:
                write_explained(partial, pairs)
        note = inferred[method].attrs["note"]
        notes.append(f"{method}: {pairs.accepted.sum()} pairs{note and '; '}{note}\n")
    write_text(Path(folder, "README.txt"), "".join(notes))

"""What every inference method yields: scored pairs, of which some are accepted."""

from collections.abc import Iterable, Iterator, Mapping

import pandas as pd

from lexweave.storage.files import StrPath
from lexweave.storage.frames import read_frame, write_frame
from lexweave.storage.spreadsheets import Cell, is_spreadsheet, write_rows

ABLATED = "weave-without-"
SUBMITTED = ["source", "target", "pos", "confidence"]
EXPLAINED = [*SUBMITTED, "accepted", "core", "reason"]


def save_inferred(path: StrPath, methods: Mapping[str, pd.DataFrame]) -> None:
    """Each has `source`, `target`, `pos`, `confidence` and `accepted`, and a `note` in its attrs.

    `core` marks the accepted pairs that a dictionary of ordinary size would list; by default, all.
    """
    frames = [
        frame.assign(method=method, core=frame.get("core", frame.accepted))
        for method, frame in methods.items()
    ]
    notes = {method: frame.attrs.get("note", "") for method, frame in methods.items()}
    write_frame(path, "inferred", pd.concat(frames), notes=notes)


def load_inferred(paths: Iterable[StrPath]) -> dict[str, pd.DataFrame]:
    methods = {}
    for path in paths:
        frame = read_frame(path, "inferred")
        for method, note in frame.attrs["notes"].items():
            methods[method] = frame[frame.method == method]
            methods[method].attrs = {"note": note}
    return methods


def in_order(pairs: pd.DataFrame) -> pd.DataFrame:
    """By source, with the surest translation first, and each once."""
    keys = ["source", "pos", "confidence", "target"]
    ordered = pairs.sort_values(keys, ascending=[key != "confidence" for key in keys])
    return ordered.drop_duplicates(["source", "target", "pos"])


def accepted_rows(pairs: pd.DataFrame) -> Iterator[tuple[Cell, ...]]:
    return zip(*(pairs[column][pairs.accepted].tolist() for column in SUBMITTED), strict=True)


def write_accepted(path: StrPath, pairs: pd.DataFrame, name: StrPath = "") -> None:
    """A spreadsheet has a header. Any other file is a TIAD submission, which has none."""
    write_rows(path, SUBMITTED if is_spreadsheet(name or path) else [], accepted_rows(pairs), name)


def write_explained(path: StrPath, pairs: pd.DataFrame) -> None:
    pairs[EXPLAINED].to_csv(path, sep="\t", index=False, float_format="%.4f", lineterminator="\n")

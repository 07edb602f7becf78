"""What every inference method yields: scored pairs, of which some are accepted."""

from collections.abc import Iterable, Mapping

import pandas as pd

from lexweave.storage.files import StrPath
from lexweave.storage.frames import read_frame, write_frame

ABLATED = "weave-without-"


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

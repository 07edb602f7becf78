"""Stored tables as pandas frames."""

from typing import Any

import pandas as pd

from lexweave.storage import store
from lexweave.storage.files import StrPath


def write_frame(path: StrPath, kind: str, frame: pd.DataFrame, **details: Any) -> None:
    store.write(path, kind, dict(frame.items()), **details)


def read_frame(path: StrPath, kind: str) -> pd.DataFrame:
    """Its details are in `attrs`."""
    stored = store.read(path, kind)
    frame = stored.table.to_pandas()
    frame.attrs = stored.details
    return frame

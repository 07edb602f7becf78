"""JSON files that list stored files by relative paths, so that results can be moved as a whole."""

import json
import os
from pathlib import Path
from typing import Any

from lexweave.storage.files import StrPath, read_text, write_text
from lexweave.storage.store import check_stamp, stamp


def relative(file: StrPath, manifest: StrPath) -> str:
    return os.path.relpath(Path(file).resolve(), Path(manifest).parent.resolve())


def write(path: StrPath, kind: str, **details: Any) -> None:
    write_text(path, json.dumps(json.loads(stamp(kind, **details)["lexweave"]), indent=1) + "\n")


def read(path: StrPath, kind: str) -> tuple[dict[str, Any], Path]:
    """Its details, and the folder from which its paths start."""
    return check_stamp(path, kind, read_text(path)), Path(path).parent

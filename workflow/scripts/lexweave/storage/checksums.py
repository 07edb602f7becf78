"""Telling files by their content."""

import hashlib
from pathlib import Path


def sha256_of(path: str | Path) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

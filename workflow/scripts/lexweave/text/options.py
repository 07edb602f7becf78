"""What a user can declare about the files of a parallel text."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None
    """Of every file; None: each file's suffix and first lines tell."""
    encoding: str | None = None
    """None is UTF-8."""
    tokenized: bool = False
    bible: bool | None = None
    """Whether verses are matched across versifications; None: if the ids are verses."""
    check: bool = True
    """False trusts ids and line numbers as they stand."""
    columns: Sequence[str] = ()
    """A table's headings to read or, if it has no header, a name for each column (`-` skips it)."""
    cores: int | None = None
    by_position: bool = False
    """Wanted names that fit no edition go to the remaining editions, in order."""

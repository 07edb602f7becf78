"""Rows of sentences that translate each other."""

from typing import NamedTuple

BLOCK_ROWS = 5000


class Rows(NamedTuple):
    """Some consecutive rows, by edition."""

    ids: dict[str, list[str]]
    """As typed, or the row's number; `a+b` for several; empty if it has no line in this row."""
    sentences: dict[str, list[str]]
    """Untokenised, with no tab or line break; empty if there is none that can be aligned."""

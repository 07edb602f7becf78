"""How many cores to use."""

import os

from .errors import UserError


def usable_cores(asked: int | None = None) -> int:
    """As many as were asked for, or else all that this process may run on."""
    if asked is not None and (not isinstance(asked, int) or asked < 0):
        raise UserError(f"cores must be a whole number, and is {asked!r}")
    affinity = getattr(os, "sched_getaffinity", None)  # which macOS and Windows lack
    return asked or (len(affinity(0)) if affinity else os.cpu_count() or 1)

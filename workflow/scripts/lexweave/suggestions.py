"""Messages for a misspelt name."""

from collections.abc import Iterable
from difflib import get_close_matches


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, list(known), n=1)
    return f"unknown {kind} '{name}'" + (f"; did you mean '{close[0]}'?" if close else "")

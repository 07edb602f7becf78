"""The terms of the corpus tables, which say what became of each edition's verses."""

from enum import StrEnum


class Outcome(StrEnum):
    KEPT = "kept"
    UNCHECKED = "unchecked"
    MOVED = "moved"
    MERGED = "merged"
    SURPLUS = "surplus"
    MISMATCHED = "mismatched"
    TOO_LONG = "too_long"


SUMMARY_COLUMNS = ["edition", "verses", "tokens", "read", *Outcome, "replaced"]
CHANGE_COLUMNS = ["edition", "first", "last", "count", "outcome", "now_first", "now_last"]

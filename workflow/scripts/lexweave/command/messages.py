"""What the library logs. A warning is a note on the input, and is also kept for the report."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lexweave.progress import bars_hidden

_log = logging.getLogger("lexweave")


class _Printer(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        opening = "lexweave: note: " if record.levelno >= logging.WARNING else ""
        with bars_hidden():
            print(opening + record.getMessage(), file=sys.stderr, flush=True)


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.notes: list[str] = []
        # Python prints warnings by itself only while there is no handler at all.
        self._printer = None if _log.hasHandlers() else logging.lastResort

    def emit(self, record: logging.LogRecord) -> None:
        self.notes.append(record.getMessage())
        if self._printer:
            self._printer.handle(record)


@contextmanager
def _handled_by(handler: logging.Handler) -> Iterator[None]:
    _log.addHandler(handler)
    try:
        yield
    finally:
        _log.removeHandler(handler)


@contextmanager
def messages_on_stderr() -> Iterator[None]:
    level = _log.level
    _log.setLevel(logging.INFO)
    try:
        with _handled_by(_Printer()):
            yield
    finally:
        _log.setLevel(level)


@contextmanager
def collected_notes() -> Iterator[list[str]]:
    """The list grows by each warning that is logged meanwhile."""
    collector = _Collector()
    with _handled_by(collector):
        yield collector.notes

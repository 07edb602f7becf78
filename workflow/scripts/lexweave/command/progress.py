"""Following Snakemake's output: one line of progress, and the first job's error."""

import logging
import re
import sys
import time
from collections.abc import Iterable

SECONDS_BETWEEN_LINES = 10
ERROR = "lexweave: error: "

_STARTED = re.compile(r"(?:local)?rule (\w+):")
_DONE = re.compile(r"(\d+) of (\d+) steps")
_TOTAL = re.compile(r"total +(\d+)")

log = logging.getLogger(__name__)


class Progress:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._started = self._shown = time.monotonic()
        self._live = sys.stderr.isatty() and log.isEnabledFor(logging.INFO)

    @property
    def error(self) -> str:
        return next((line.partition(ERROR)[2].strip() for line in self.lines if ERROR in line), "")

    def follow(self, output: Iterable[str]) -> None:
        done, total = "0", "?"
        for line in output:
            self.lines.append(line)
            if counted := _DONE.match(line):
                done, total = counted.groups()
            elif planned := _TOTAL.match(line):
                total = planned[1]
            elif (rule := _STARTED.match(line)) and rule[1] != "report":
                self._show(f"{done} of {total} steps done; now: {rule[1].replace('_', ' ')}")
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def _show(self, text: str) -> None:
        now = time.monotonic()
        minutes, seconds = divmod(int(now - self._started), 60)
        if self._live:
            print(f"\r\x1b[K{minutes}:{seconds:02}  {text}", end="", file=sys.stderr, flush=True)
        elif now - self._shown > SECONDS_BETWEEN_LINES:
            log.info("%d:%02d  %s", minutes, seconds, text)
            self._shown = now

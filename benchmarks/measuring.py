"""The CPU time and memory of a command, and the tables that they go into."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from lexweave.storage.files import write_tsv

ROOT = Path(__file__).parents[1]
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Cost(NamedTuple):
    cpu_seconds: float
    """Of the command and all that it started."""
    gigabytes: float
    """Of the largest of those processes."""
    output: str
    seconds: float


def cost_of(*arguments: object, stdin: IO[bytes] | None = None) -> Cost:
    """Run Python with these arguments."""
    command = [sys.executable, *map(str, arguments)]
    started, env = time.monotonic(), os.environ | ONE_THREAD
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, env=env) as process:
        assert process.stdout
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"this failed: {' '.join(command)}")
    seconds = time.monotonic() - started
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20, output, seconds)


def report(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    rounded = [{k: round(v, 4) if isinstance(v, float) else v for k, v in r.items()} for r in rows]
    write_tsv(path, list(dict.fromkeys(key for row in rows for key in row)), rounded)
    print(path.read_text(), flush=True)

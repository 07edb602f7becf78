"""What every job does: keep a log, end with a short message on failure, and leave a record."""

import atexit
import gc
import json
import logging
import os
import resource
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path

from ..errors import UserError, explained
from ..storage.files import StrPath, write_text

RECORD = ".job.json"
"""The suffix of a job's record, which lies beside its log."""


@contextmanager
def job(log_file: str, outputs: Iterable[StrPath]) -> Iterator[None]:
    """The record has the job's cost, its warnings and its outputs' sizes."""
    record, started = Path(log_file).with_suffix(RECORD), time.monotonic()
    log, warnings = logging.getLogger("lexweave"), BufferingHandler(sys.maxsize)
    import pyarrow as pa  # not on the host that reads the Snakefile

    pa.set_cpu_count(1)  # it would start a thread on every core, in each of many jobs
    atexit.register(gc.freeze)  # which spares a last collection, a tenth of a short job
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that child processes are ended
    try:
        record.unlink(missing_ok=True)
        logging.raiseExceptions = False  # a full disk is reported once, below
        logging.basicConfig(filename=log_file, encoding="utf-8", format="%(asctime)s %(message)s")
        log.setLevel(logging.INFO)
        warnings.setLevel(logging.WARNING)
        log.addHandler(warnings)
        yield
        notes = [warning.getMessage() for warning in warnings.buffer]
        details = {
            "seconds": time.monotonic() - started,
            "cpu_seconds": sum(os.times()[:4]),
            "peak_bytes": _peak_bytes(),
            "sizes": {
                str(path): path.stat().st_size for path in map(Path, outputs) if path.is_file()
            },
            "notes": notes,
        }
        write_text(record, json.dumps(details))
        sys.stderr.writelines(f"lexweave: note: {note}\n" for note in notes)
    except (UserError, OSError, MemoryError) as error:
        log.error("error: %s", error, exc_info=not isinstance(error, UserError))
        sys.exit(f"lexweave: error: {explained(error)}")
    except KeyboardInterrupt:
        sys.exit("lexweave: stopped")
    except Exception:
        log.exception("the job failed")
        raise


def _peak_bytes() -> int:
    whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    unit = 1 if sys.platform == "darwin" else 1024
    return unit * max(resource.getrusage(who).ru_maxrss for who in whose)

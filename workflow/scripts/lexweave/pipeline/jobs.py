"""What every job does: keep a log, end with a short message on failure, and leave a receipt."""

import json
import logging
import os
import resource
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path

from ..errors import UserError, explained
from ..storage.files import StrPath, write_text

RECEIPT = ".receipt.json"


def size_of(path: StrPath) -> int:
    """Of a file, or of all files in a folder."""
    return sum(own.stat().st_size for own in (Path(path), *Path(path).rglob("*")) if own.is_file())


@contextmanager
def job(log_file: str, outputs: Iterable[StrPath]) -> Iterator[None]:
    """The receipt, beside the log, has the job's cost, its warnings and its outputs' sizes."""
    receipt, started = Path(log_file).with_suffix(RECEIPT), time.monotonic()
    log, warnings = logging.getLogger("lexweave"), BufferingHandler(sys.maxsize)
    try:
        receipt.unlink(missing_ok=True)
        logging.raiseExceptions = False  # a full disk is reported once, below
        logging.basicConfig(filename=log_file, encoding="utf-8", format="%(asctime)s %(message)s")
        log.setLevel(logging.INFO)
        warnings.setLevel(logging.WARNING)
        log.addHandler(warnings)
        yield
        notes = [record.getMessage() for record in warnings.buffer]
        details = {
            "seconds": time.monotonic() - started,
            "cpu_seconds": sum(os.times()[:4]),
            "peak_bytes": _peak_bytes(),
            "sizes": {str(path): size_of(path) for path in outputs if Path(path).exists()},
            "notes": notes,
        }
        write_text(receipt, json.dumps(details))
        sys.stderr.writelines(f"lexweave: note: {note}\n" for note in notes)
    except (UserError, OSError, MemoryError) as error:
        log.error("error: %s", error, exc_info=not isinstance(error, UserError))
        sys.exit(f"lexweave: error: {explained(error)}")
    except Exception:
        log.exception("the job failed")
        raise


def _peak_bytes() -> int:
    whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    unit = 1 if sys.platform == "darwin" else 1024
    return unit * max(resource.getrusage(who).ru_maxrss for who in whose)

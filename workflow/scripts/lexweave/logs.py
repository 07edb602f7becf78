"""Each job's log file."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lexweave.errors import UserError


@contextmanager
def logged_to(path: str) -> Iterator[None]:
    """Log to `path`. A `UserError` ends the job with its message alone, on the terminal too."""
    logging.basicConfig(filename=path, encoding="utf-8", format="%(asctime)s %(message)s")
    log = logging.getLogger("lexweave")
    log.setLevel(logging.INFO)
    try:
        yield
    except UserError as error:
        log.error("error: %s", error)
        sys.exit(f"lexweave: error: {error}")
    except Exception:
        log.exception("the job failed")
        raise

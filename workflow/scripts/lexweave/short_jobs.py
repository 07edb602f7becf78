"""For the jobs of which a run has hundreds, and which take about a second each."""

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lexweave.files import StrPath
from lexweave.jobs import job


class _NoPandas:
    """Arrow imports pandas if it can, only to ask whether a list is a `Series`."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("a short job does without pandas", name=name)


@contextmanager
def short_job(log_file: str, outputs: Iterable[StrPath]) -> Iterator[None]:
    """A job that needs neither pandas nor the cycle collector, which cost it .3 seconds."""
    sys.meta_path.insert(0, _NoPandas())
    gc.disable()
    with job(log_file, outputs):
        yield
    gc.freeze()  # or the interpreter collects once more as it ends

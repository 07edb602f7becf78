"""What keeps a damaged file from being used, and an earlier result from being lost."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .jobs import RECEIPT, size_of

EARLIER = "earlier"


def set_aside_cut_files(log_folders: Iterable[str]) -> Iterator[str]:
    """Rename each file that is shorter than its job left it, so that it is made again."""
    receipts = [path for folder in log_folders for path in Path(folder).rglob(f"*{RECEIPT}")]
    dated = []
    for receipt in receipts:
        with suppress(OSError, ValueError):  # another run's job may just have removed it
            dated.append((receipt.stat().st_mtime, json.loads(receipt.read_bytes())["sizes"]))
    dated.sort(key=lambda receipt: receipt[0])
    for name, size in {name: size for _, sizes in dated for name, size in sizes.items()}.items():
        if Path(name).exists() and size_of(name) < size:
            shutil.rmtree(f"{name}.cut", ignore_errors=True)
            Path(name).replace(f"{name}.cut")
            yield f"{name} has been cut short; it is now {name}.cut, and is made again if needed"


def _result_files(results: Path, work: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(results):
        left_out = (work.resolve(), (results / EARLIER).resolve())
        inner[:] = [name for name in inner if Path(folder, name).resolve() not in left_out]
        yield from (Path(folder, name) for name in names if not name.endswith((".partial", ".cut")))


def keep_earlier(results: str, work: str) -> None:
    """Snakemake deletes a job's outputs before it starts, so each result gets a second name."""
    for path in _result_files(Path(results), Path(work)):
        kept = Path(results, EARLIER, path.relative_to(results))
        if not (kept.exists() and kept.samefile(path)):
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.unlink(missing_ok=True)
            try:
                kept.hardlink_to(path)
            except OSError:  # not every file system has hard links
                shutil.copyfile(path, kept)


def drop_earlier(results: str) -> None:
    """Those that a finished run has replaced."""
    earlier = Path(results, EARLIER)
    for path in sorted([earlier, *earlier.rglob("*")], reverse=True):
        if path.is_file() and Path(results, path.relative_to(earlier)).exists():
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()

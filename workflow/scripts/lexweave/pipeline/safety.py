"""What keeps a damaged file from being used, and an earlier result from being lost."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .jobs import RECORD

EARLIER = "earlier"


def drop_cut_files(work: str, log_folders: Iterable[str]) -> Iterator[str]:
    """Delete each stored file of the work folder that is shorter than its job left it, so that it
    is made again. Results are the user's, who may shorten them."""
    dated = []
    for record in (path for folder in log_folders for path in Path(folder).rglob(f"*{RECORD}")):
        with suppress(OSError, ValueError):  # another run's job may just have removed it
            dated.append((record.stat().st_mtime, json.loads(record.read_bytes())["sizes"]))
    dated.sort(key=lambda record: record[0])
    latest = {Path(name): size for _, sizes in dated for name, size in sizes.items()}
    for path, size in latest.items():
        stored = path.is_relative_to(work) and path.suffix in (".parquet", ".safetensors", ".model")
        if stored and path.is_file() and path.stat().st_size < size:
            path.unlink()
            yield f"{path} has been cut short, and is made again if needed"


def _result_files(results: Path, work: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(results):
        left_out = (work.resolve(), (results / EARLIER).resolve())
        inner[:] = [name for name in inner if Path(folder, name).resolve() not in left_out]
        yield from (Path(folder, name) for name in names if not name.endswith(".partial"))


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

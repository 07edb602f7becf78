"""One run of the workflow in a folder of its own, whose results are then handed out."""

import fcntl
import logging
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from lexweave.command.progress import Progress
from lexweave.command.workflow import snakemake_command
from lexweave.errors import UserError
from lexweave.report.tables import read_result
from lexweave.storage.files import StrPath, replacing, write_text

WORK, RESULTS = "lexweave-work", "results/own"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workshop:
    folder: Path
    lock: int

    @property
    def results(self) -> Path:
        return self.folder / RESULTS

    def run(self, config: Mapping[str, Any], cores: int | None) -> None:
        write_text(self.folder / "config.yaml", yaml.safe_dump(dict(config), allow_unicode=True))
        # The folder's own lock ends with its holders, where Snakemake's would outlive a kill.
        arguments = ["--nolock", f"--cores={cores or 'all'}", "--configfile", "config.yaml"]
        progress = Progress()
        with subprocess.Popen(
            snakemake_command(["report", *arguments]),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=[self.lock],
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                progress.follow(process.stdout or ())
            except KeyboardInterrupt:
                process.terminate()
                raise
        if process.returncode:
            raise UserError(progress.error or self._unforeseen(progress.lines))
        write_text(self.folder / "snakemake.log", "".join(progress.lines))
        for note in (self.results / "notes.txt").read_text(encoding="utf-8").splitlines():
            log.warning("%s", note)

    def _unforeseen(self, lines: Sequence[str]) -> str:
        if any("No space left on device" in line for line in lines):
            return f"{self.folder}: No space left on device"
        write_text(self.folder / "snakemake.log", "".join(lines))
        killed = any("SIGKILL" in line or "exit status 137" in line for line in lines)
        cause = "a step was killed, perhaps for want of memory" if killed else "a step failed"
        return f"{cause}; see {self.folder / 'snakemake.log'}"

    def show(self, table: str, columns: Sequence[str]) -> None:
        """The rows that have the last of these columns."""
        rows = [row for row in read_result(self.results / table) if row[columns[-1]]]
        cells = [columns, *([row[column] for column in columns] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for line in cells if rows else ():
            log.info("%s", "  ".join(map(str.ljust, line, widths)).rstrip())

    def hand_out(self, names: Mapping[str, Path]) -> None:
        """All are copied before any takes the place of an earlier result."""
        with ExitStack() as stack:
            for name, path in names.items():
                shutil.copyfile(self.results / name, stack.enter_context(replacing(path)))


@contextmanager
def workshop(
    folder: Path, inputs: Iterable[StrPath], outputs: Iterable[Path]
) -> Iterator[Workshop]:
    read = {Path(path).resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in read:
            raise UserError(f"{path} is an input, and would be overwritten; give another --out")
        if path.is_dir():
            raise UserError(f"{path} is a folder, and a result needs that name; give another --out")
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            log.warning("lexweave: another run is at work in %s; waiting for it to end", folder)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield Workshop(folder, lock.fileno())


def located(path: StrPath) -> str:
    """As the workflow, which runs in another folder, must be given it."""
    if not Path(path).is_file():
        raise UserError(
            f"{path} is not a file" if Path(path).exists() else f"there is no file {path}"
        )
    return str(Path(path).absolute())

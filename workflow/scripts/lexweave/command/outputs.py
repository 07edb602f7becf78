"""A command's results: checked before the work, written aside, and put in place together.

Each folder has a hidden record with a line for every file that lexweave has put there. Lines are
only ever added, and before their files appear, so runs need no lock and may be killed at any time.
"""

import filecmp
import glob
import hashlib
import os
import shutil
import socket
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import quote

from lexweave.command import stopping
from lexweave.errors import UserError
from lexweave.storage.files import StrPath

RECORD = ".lexweave-written"
_COPIES_OF_0_3 = ("report.html", "links/*", "tags/*", "dictionaries/*/*")


class Outputs:
    """Write each of `paths` to `partial(path)`, inside a `with`.

    An earlier run's file is removed if it is among `paths` or `obsolete` and is not made again.
    A file of the user's stops the run if it is among `paths`, and is left alone in `obsolete`.
    """

    def __init__(
        self, paths: Iterable[Path], inputs: Iterable[StrPath] = (), obsolete: Iterable[Path] = ()
    ) -> None:
        self._paths = list(dict.fromkeys(paths))
        self._obsolete = [path for path in obsolete if path not in self._paths]
        self._inputs = [Path(path) for path in inputs]
        self._aside: dict[Path, Path] = {}
        self._new_folders: list[Path] = []
        self._known: set[tuple[int, ...]] = set()

    def __enter__(self) -> Self:
        self.protect(())
        stopping.clean_ups.append(self._discard)
        try:
            for folder in dict.fromkeys(path.parent for path in self._paths):
                self._prepare(folder)
        except BaseException:
            self._close()
            raise
        return self

    def protect(self, inputs: Iterable[StrPath]) -> None:
        """Check again with further inputs, such as the files that were found in a folder."""
        self._inputs += map(Path, inputs)
        for path in self._paths:
            if obstacle := self._obstacle(path):
                raise UserError(f"{path} {obstacle}; move it, or give another --out")

    def partial(self, path: Path) -> Path:
        """It has the same name, in a hidden folder."""
        assert path in self._paths, f"{path} was not declared"
        return self._aside[path.parent] / path.name

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                self._put_in_place()
        finally:
            self._close()

    def _obstacle(self, path: Path) -> str:
        if not os.path.lexists(path):
            return ""
        if path.is_dir():
            return "is a folder, and a result needs that name"
        if path.is_file() and any(read.exists() and path.samefile(read) for read in self._inputs):
            return "is an input, and would be overwritten"
        with suppress(FileNotFoundError):  # another run may have removed it just now
            status = path.lstat()
            state = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            if state not in self._known and not written_by_lexweave(path):
                return "would be overwritten, and lexweave did not write it or it has been changed"
            self._known.add(state)
        return ""

    def _prepare(self, folder: Path) -> None:
        self._new_folders += [made for made in (folder, *folder.parents) if not made.exists()]
        prefix = f".lexweave-partial.{quote(socket.gethostname(), safe='')}."
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _remove_abandoned(folder, prefix)
            with stopping.uninterrupted:
                aside = tempfile.mkdtemp(prefix=f"{prefix}{os.getpid()}.", dir=folder)
                self._aside[folder] = Path(aside)
        except (FileExistsError, NotADirectoryError):
            raise UserError(f"{folder} cannot be a folder: a file has that name") from None
        except OSError as error:
            raise UserError(f"{folder}: {error.strerror}") from None

    def _put_in_place(self) -> None:
        made = [path for path in self._paths if self.partial(path).exists()]
        entries = [_entry(self.partial(path)) for path in made]
        for path in made:
            with self.partial(path).open("r+b") as file:
                os.fsync(file.fileno())  # or a power cut could leave the name on an empty file
            if obstacle := self._obstacle(path):
                aside = self._aside[path.parent]
                kept = aside.rename(path.parent / f"lexweave-results{aside.suffix}")
                raise UserError(f"{path} {obstacle}; the new results are in {kept}")
        others = (path for path in (*self._paths, *self._obsolete) if path not in made)
        outdated = [path for path in others if path.exists() and not self._obstacle(path)]
        with stopping.uninterrupted:
            for path, entry in zip(made, entries, strict=True):
                with (path.parent / RECORD).open("ab") as record:
                    record.write(b"\n" + entry)
            for path in outdated:
                path.unlink(missing_ok=True)
            for path in made:
                self.partial(path).replace(path)

    def _discard(self) -> None:
        for aside in list(self._aside.values()):
            shutil.rmtree(aside, ignore_errors=True)
        for folder in self._new_folders:
            with suppress(OSError):  # it is not empty
                folder.rmdir()

    def _close(self) -> None:
        self._discard()
        stopping.clean_ups.remove(self._discard)


def _entry(path: Path) -> bytes:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  ".encode() + os.fsencode(
            path.name
        )


def written_by_lexweave(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    record = path.parent / RECORD
    if record.exists() and _entry(path) in record.read_bytes().splitlines():
        return True
    # Version 0.3 kept no record, but a copy of each result in its work folder.
    return any(
        filecmp.cmp(path, copy, shallow=False)
        for pattern in _COPIES_OF_0_3
        for copy in path.parent.glob(f"*lexweave-work/results/own/{pattern}")
    )


def _remove_abandoned(folder: Path, prefix: str) -> None:
    """The partial results of this machine's runs that were killed."""
    for aside in folder.glob(f"{glob.escape(prefix)}[0-9]*.*"):
        import psutil

        process = aside.name.removeprefix(prefix).partition(".")[0]
        if process.isdecimal() and not psutil.pid_exists(int(process)):
            shutil.rmtree(aside, ignore_errors=True)

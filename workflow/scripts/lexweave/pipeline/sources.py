"""Where input files are: on disk, or in the table of downloads."""

import glob
from fnmatch import filter as matching
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ..bundled import workflow_folder
from ..errors import UserError
from ..storage.checksums import sha256_of
from .validation import read_table

ROOT = workflow_folder()
DATA = "data:"
GITHUB_FILES = "https://raw.githubusercontent.com/"
GITHUB_ARCHIVE = "https://codeload.github.com/{repository}/tar.gz/{commit}"

cached_sha256 = cache(sha256_of)


class Files(NamedTuple):
    """The files that one setting names."""

    paths: list[str]
    pinned: dict[str, list[dict[str, str]]]
    """By source, the address and checksum of those that are downloads."""

    @property
    def checksums(self) -> list[str]:
        """Times of change would miss an older file that is put in the place of a newer one."""
        pins = [pin["sha256"] for pins in self.pinned.values() for pin in pins]
        return pins or [*map(cached_sha256, self.paths)]


def find(path: str, *folders: Path) -> Path:
    """`path` in the first of `folders`, the working folder and the workflow's that has it."""
    places = (folder / path for folder in (*folders, Path(), ROOT))
    return next((place for place in places if place.exists()), Path(path))


class Sources:
    def __init__(self, table: str, data_dir: str, url: str) -> None:
        self.data_dir = Path(data_dir).expanduser()
        self._table = table
        self._url = url
        self._located: list[Files] = []

    @cached_property
    def _rows(self) -> dict[str, dict[str, str]]:
        rows = read_table(find(self._table), "downloads")
        return {f"{row['repository']}/{row['path']}": row for row in rows}

    def locate(self, setting: str, *folders: Path) -> Files:
        """Resolve a path or pattern. One that begins with `data:` lies in the data folder."""
        self._located.append(self._resolve(setting, *folders))
        return self._located[-1]

    def _resolve(self, setting: str, *folders: Path) -> Files:
        if not setting.startswith(DATA):
            return Files(self._on_disk(setting, *folders, Path(), ROOT), {})
        name = setting.removeprefix(DATA)
        names = [name] if name in self._rows else sorted(matching(self._rows, name))
        if not names:
            return Files(self._on_disk(name, self.data_dir), {})
        pinned: dict[str, list[dict[str, str]]] = {}
        for name in names:
            pinned.setdefault(self._rows[name]["source"], []).append(self._pin(name))
        return Files([str(self.data_dir / name) for name in names], pinned)

    def require(self, setting: str, purpose: str, *folders: Path) -> Files:
        files = self.locate(setting, *folders)
        if not files.paths:
            raise UserError(f"there is no file {self.shown(setting)} ({purpose})")
        return files

    def require_all(self, listed: str, purpose: str, *folders: Path) -> Files:
        """One path, or several with `|` between them."""
        is_one = "|" in listed and self._resolve(listed, *folders).paths
        settings = [listed] if is_one else listed.split("|")
        joined = Files([], {})
        for files in (self.require(setting, purpose, *folders) for setting in settings):
            joined.paths.extend(files.paths)
            for source, pins in files.pinned.items():
                joined.pinned.setdefault(source, []).extend(pins)
        return joined

    def provenance(self) -> list[dict[str, str]]:
        """A row for each source of downloads that the config names, and for each other file."""
        rows = {}
        for files in self._located:
            for source, pins in files.pinned.items():
                row = self._rows[str(Path(pins[0]["path"]).relative_to(self.data_dir))]
                rows[source] = {
                    "data": f"{source} ({row['repository']})",
                    "version": f"commit {row['commit'][:12]}",
                    **{key: row[key] for key in ("licence", "credit")},
                }
            for path in () if files.pinned else files.paths:
                rows[path] = {
                    "data": Path(path).name,
                    "version": f"SHA-256 {cached_sha256(path)[:12]}",
                }
        return list(rows.values())

    def shown(self, setting: str) -> str:
        in_data = setting.startswith(DATA)
        return str(self.data_dir / setting.removeprefix(DATA)) if in_data else setting

    def source(self, name: str) -> Files:
        """All files of one source in the table of downloads."""
        if not (pins := self.of_source(name)):
            raise UserError(f"{self._table} has no source {name}")
        self._located.append(Files([pin["path"] for pin in pins], {name: pins}))
        return self._located[-1]

    def of_source(self, source: str) -> list[dict[str, str]]:
        return [self._pin(name) for name, row in self._rows.items() if row["source"] == source]

    def _pin(self, name: str) -> dict[str, str]:
        row = self._rows[name]
        parts = {key: quote(row[key]) for key in ("repository", "commit", "path")}
        url = self._url.format(**parts)
        pin = {"path": str(self.data_dir / name), "url": url, "sha256": row["sha256"]}
        if url.startswith(GITHUB_FILES):  # a mirror has no archives
            pin |= {"archive": GITHUB_ARCHIVE.format(**parts), "member": row["path"]}
        return pin

    @staticmethod
    def _on_disk(pattern: str, *folders: Path) -> list[str]:
        for folder in folders:
            if (literal := folder / Path(pattern).expanduser()).is_file():
                return [str(literal)]
            if found := glob.glob(pattern, root_dir=folder):  # noqa: PTH207 (may be absolute)
                return [str(folder / name) for name in sorted(found)]
        return []

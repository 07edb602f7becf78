"""One large pair of line-parallel texts, which is aligned in shards."""

from collections.abc import Mapping
from typing import Any

from ..errors import UserError
from .sources import Sources


class ShardedPlan:
    def __init__(self, settings: Mapping[str, Any], sources: Sources) -> None:
        self.files = [sources.require(path, "sharded.files") for path in settings["files"]]
        for setting, files in zip(settings["files"], self.files, strict=True):
            if len(files.paths) > 1:
                raise UserError(f"sharded.files: {setting} fits {len(files.paths)} files, not one")
        self.pair: list[str] = settings["pair"]
        self.reading = {
            **{key: settings[key] or None for key in ("format", "encoding")},
            **{key: settings[key] for key in ("columns", "tokenized")},
        }
        """The fields of `ReadOptions`."""

"""The stored files from which a run's verse graphs are built."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexweave.files import StrPath, read_text, write_text
from lexweave.store import check_stamp, stamp


@dataclass(frozen=True)
class GraphSource:
    editions: Mapping[str, StrPath]
    types: Mapping[str, StrPath]
    """By edition."""
    links: Sequence[StrPath]
    """eflomal's, one file for each pair."""
    closed: bool
    """Whether the graph is closed through its hubs."""

    def save(self, path: StrPath) -> None:
        """Paths are stored relative to the file, so that the results can be moved as a whole."""

        def relative(file: StrPath) -> str:
            return os.path.relpath(Path(file).resolve(), Path(path).parent.resolve())

        details = stamp(
            "graph-source",
            editions={name: relative(file) for name, file in self.editions.items()},
            types={name: relative(file) for name, file in self.types.items()},
            links=[*map(relative, self.links)],
            closed=self.closed,
        )
        write_text(path, json.dumps(json.loads(details["lexweave"]), indent=1) + "\n")

    @classmethod
    def load(cls, path: StrPath) -> "GraphSource":
        details, folder = check_stamp(path, "graph-source", read_text(path)), Path(path).parent
        editions, types = (
            {name: folder / file for name, file in details[key].items()}
            for key in ("editions", "types")
        )
        return cls(editions, types, [folder / file for file in details["links"]], details["closed"])

"""The stored files from which a run's verse graphs are built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lexweave.storage import manifests
from lexweave.storage.files import StrPath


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
        manifests.write(
            path,
            "graph-source",
            editions={name: manifests.relative(file, path) for name, file in self.editions.items()},
            types={name: manifests.relative(file, path) for name, file in self.types.items()},
            links=[manifests.relative(file, path) for file in self.links],
            closed=self.closed,
        )

    @classmethod
    def load(cls, path: StrPath) -> "GraphSource":
        details, folder = manifests.read(path, "graph-source")
        editions, types = (
            {name: folder / file for name, file in details[key].items()}
            for key in ("editions", "types")
        )
        return cls(editions, types, [folder / file for file in details["links"]], details["closed"])

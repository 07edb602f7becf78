"""What verse graphs are built from: texts and their links, in memory or in a run's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lexweave.links.directed import Directed
from lexweave.ragged import Array
from lexweave.storage import manifests
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text


@dataclass(frozen=True)
class LinkedTexts:
    types: Mapping[str, Text]
    links: Sequence[Directed]
    closed: bool

    def read(self, verses: Array) -> tuple[dict[str, Text], list[Directed]]:
        """What there is of these sorted verses."""
        texts = {name: text.take(_rows(text.ids, verses)) for name, text in self.types.items()}
        return texts, [pair.take(_rows(pair.verses, verses)) for pair in self.links]


@dataclass(frozen=True)
class GraphSource:
    editions: Mapping[str, StrPath]
    types: Mapping[str, StrPath]
    """By edition."""
    links: Sequence[StrPath]
    """eflomal's, one file for each pair."""
    closed: bool
    """Whether the graph is closed through its hubs."""

    def read(self, verses: Array) -> tuple[dict[str, Text], list[Directed]]:
        texts = {name: Text.load(path, verses) for name, path in self.types.items()}
        return texts, [Directed.load(path, verses) for path in self.links]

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


def _rows(ids: Array, verses: Array) -> Array:
    rows = ids.searchsorted(verses)
    return rows[rows < ids.searchsorted(verses, "right")]

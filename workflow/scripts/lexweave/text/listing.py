"""An edition's lines in the order of its files, so that output can be line for line with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.lines import Line


@dataclass(frozen=True)
class Listing:
    label: list[str]
    """As typed; empty throughout if the lines have no ids."""
    own_id: list[str]
    tokens: list[list[str]]

    @classmethod
    def of(
        cls, lines: Sequence[Line], own_ids: Sequence[str], tokens: Mapping[str, list[str]]
    ) -> "Listing":
        labels = [line.label for line in lines]
        return cls(labels, list(own_ids), [tokens.get(own_id, []) for own_id in own_ids])

    @property
    def names(self) -> list[str]:
        """The labels, or else the lines' numbers."""
        return [label or str(number) for number, label in enumerate(self.label, 1)]

    def save(self, path: StrPath) -> None:
        store.write(path, "listing", vars(self))

    @classmethod
    def load(cls, path: StrPath) -> "Listing":
        table = store.read(path, "listing").table
        return cls(*(table[field.name].to_pylist() for field in fields(cls)))

"""A vector for each type of each edition."""

from dataclasses import dataclass

from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath

DIMENSIONS = 100


@dataclass(frozen=True)
class WordTable:
    """Type `t` of edition `e` has the vector `vectors[rows[first_type[e] + t]]`."""

    vectors: Array
    """Row 0 is shared by all rare types."""
    rows: Array
    first_type: Array

    def save(self, path: StrPath) -> None:
        tensors.write(path, "vectors", vars(self))

    @classmethod
    def load(cls, path: StrPath) -> "WordTable":
        return cls(**tensors.read(path, "vectors")[0])

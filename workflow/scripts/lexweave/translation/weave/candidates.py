"""A task's candidate pairs with the columns of every feature."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.suggestions import unknown
from lexweave.translation.sparse import Pairs, with_values
from lexweave.translation.task import Task
from lexweave.translation.weave import features

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Candidates:
    pairs: Pairs
    found_by: Array
    """A bit for each of `FINDERS`."""
    columns: dict[str, features.Columns]
    """By feature."""

    def found_with(self, names: Collection[str]) -> Array:
        return self.found_by & _bits(names) > 0

    def using(self, names: Collection[str]) -> "Candidates":
        """What these features alone would have given."""
        kept = self.found_with(names)
        some = self if kept.all() else self.take(kept)
        columns = {name: group for name, group in some.columns.items() if name in names}
        return Candidates(some.pairs, some.found_by, columns)

    def take(self, kept: Array) -> "Candidates":
        columns = {
            feature: {name: column[kept] for name, column in group.items()}
            for feature, group in self.columns.items()
        }
        return Candidates(self.pairs.take(kept), self.found_by[kept], columns)

    @property
    def flat(self) -> features.Columns:
        return {name: column for group in self.columns.values() for name, column in group.items()}

    def matrix(self) -> Array:
        return np.stack(list(self.flat.values()), 1)


def _bits(names: Collection[str]) -> int:
    return sum(1 << bit for bit, name in enumerate(features.FINDERS) if name in names)


def check_features(names: Sequence[str]) -> None:
    known = [
        name
        for name, value in vars(features).items()
        if getattr(value, "__module__", "") == features.__name__ and not name.startswith("_")
    ]
    for name in names:
        if name not in known:
            raise UserError(f"translation.weave.features: {unknown('feature', name, known)}")


def describe(task: Task, names: Sequence[str]) -> Candidates:
    found = csr_array(task.shape, dtype=np.float32)
    for name, find in features.FINDERS.items():
        if name in names:
            found = found + with_values(find(task) + find(task.reversed()).T, _bits([name]))
    pairs = Pairs.of(found)
    log.debug("%s-%s: %d candidates", *task.pair, len(pairs.rows))
    columns = {
        feature: {
            name: np.asarray(column, np.float32)
            for name, column in getattr(features, feature)(task, pairs).items()
        }
        for feature in names
    }
    return Candidates(pairs, pairs.values(found).astype(np.int32), columns)

"""One pair of languages in a graph, seen without the pair's own dictionary."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lexweave.dictionaries.graph import Graph, split_off
from lexweave.dictionaries.names import LanguagePair
from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage.files import StrPath
from lexweave.storage.frames import read_frame, write_frame
from lexweave.translation.sparse import Pairs, row_of_cell, with_values

Value = TypeVar("Value")

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Task:
    graph: Graph
    pair: LanguagePair
    adjacency: csr_array
    """The graph's, less every edge between the two languages."""
    lexicon: Any = None
    """The `WordLinks` from parallel text, if there is any."""
    embed: Any = None
    """From words to their vectors, if there is an encoder."""
    memory: dict[Any, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, graph: Graph, pair: LanguagePair, lexicon: Any = None) -> "Task":
        return cls(graph, pair, graph.adjacency, lexicon).without(pair)

    def without(self, dictionary: LanguagePair) -> "Task":
        in_pair = np.isin(self.graph.language, [*map(self.graph.languages.index, dictionary)])
        between = in_pair[row_of_cell(self.adjacency)] & in_pair[self.adjacency.indices]
        return Task(self.graph, self.pair, with_values(self.adjacency, ~between), self.lexicon)

    def reversed(self) -> "Task":
        return replace(self, pair=self.pair[::-1])

    def _entries(self, language: str) -> Array:
        if language not in self.memory:
            nodes = self.graph.nodes_of(language)
            self.memory[language] = nodes[np.diff(self.adjacency.indptr)[nodes] > 0]
        return self.memory[language]

    @property
    def sources(self) -> Array:
        """The nodes of the first language that some other dictionary has."""
        return self._entries(self.pair[0])

    @property
    def targets(self) -> Array:
        return self._entries(self.pair[1])

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.sources), len(self.targets)

    @cached_property
    def is_third(self) -> Array:
        """For each node, whether it is of neither language."""
        return ~np.isin(self.graph.language, [*map(self.graph.languages.index, self.pair)])

    def frame(self, pairs: Pairs) -> pd.DataFrame:
        """As a submission has them. The POS is that of the source."""
        entries = self.graph.entries
        source, target = self.sources[pairs.rows], self.targets[pairs.columns]
        columns = {
            "source": entries.word.array[source],
            "target": entries.word.array[target],
            "pos": entries.pos.array[source],
        }
        return pd.DataFrame(columns)


def hold_out(rows: pd.DataFrame, pair: LanguagePair) -> pd.DataFrame:
    """The translations of all pairs but this one."""
    others = split_off(rows, pair)[0]
    listed = sorted(others[["language_a", "language_b"]].drop_duplicates().to_numpy().tolist())
    reached = {pair[0]}
    for _ in listed:
        reached.update(*(languages for languages in listed if reached & {*languages}))
    if pair[1] not in reached:
        raise UserError(
            f"no path of dictionaries leads from {pair[0]} to {pair[1]} through another language. "
            f"There are {', '.join(map('-'.join, listed)) or 'no other pairs'}."
        )
    if apart := ["-".join(languages) for languages in listed if languages[0] not in reached]:
        log.warning("no path of dictionaries joins %s to %s or %s", ", ".join(apart), *pair)
    return others


def save_task(path: StrPath, rows: pd.DataFrame, pair: LanguagePair) -> None:
    write_frame(path, "dictionaries", hold_out(rows, pair), pair=pair)


def load_task(path: StrPath) -> Task:
    rows = read_frame(path, "dictionaries")
    first, second = rows.attrs["pair"]
    return Task.of(Graph.of(rows), (first, second))


def remembered(compute: Callable[[Task], Value]) -> Callable[[Task], Value]:
    """Compute once for each direction of a task."""

    @wraps(compute)
    def recall(task: Task) -> Value:
        if (compute, task.pair) not in task.memory:
            task.memory[compute, task.pair] = compute(task)
        return task.memory[compute, task.pair]

    return recall


@remembered
def pivots(task: Task) -> csr_array:
    """Sources by nodes: each one's translations, which are all in third languages."""
    return task.adjacency[task.sources]


def onward(task: Task, steps: csr_array) -> csr_array:
    """Those of `steps` that lead into a third language."""
    return with_values(steps, steps.data * task.is_third[steps.indices])

"""What weave learns from: dictionaries of the graph, each hidden in turn and then sought."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

import numpy as np

from lexweave.dictionaries.graph import Graph
from lexweave.dictionaries.names import LanguagePair
from lexweave.ragged import Array
from lexweave.translation.distance import at_distance_two
from lexweave.translation.otic import consult
from lexweave.translation.sparse import Pairs, row_of_cell
from lexweave.translation.task import Task
from lexweave.translation.weave.candidates import Candidates, describe

MIN_REACHED = 30
"""A dictionary is trained on only if pivots lead to this many of its pairs."""
HARD_EXAMPLES = 2
ENOUGH_CANDIDATES = 500_000
"""Once two dictionaries or more have given so many, no further one is hidden."""


@dataclass(frozen=True)
class Example:
    pair: LanguagePair
    candidates: Candidates
    correct: Array
    covered: Array
    """Whether the dictionary has the candidate's source, and so can say that a pair is wrong."""
    size: int
    hard: bool
    """Whether the dictionary that gives away the most was hidden too."""

    def using(self, features: Sequence[str]) -> "Example":
        kept = self.candidates.found_with(features)
        return replace(
            self,
            candidates=self.candidates.using(features),
            correct=self.correct[kept],
            covered=self.covered[kept],
        )

    def part(self, kept: Array) -> "Example":
        size = round(self.size * kept.mean())
        candidates = self.candidates.take(kept)
        return Example(
            self.pair, candidates, self.correct[kept], self.covered[kept], size, self.hard
        )


def dictionary_sizes(graph: Graph) -> dict[LanguagePair, int]:
    """Each pair of languages that has a dictionary, in both orders, with the largest first."""
    count = len(graph.languages)
    ends = graph.language[row_of_cell(graph.adjacency)], graph.language[graph.adjacency.indices]
    keys, sizes = np.unique(ends[0] * count + ends[1], return_counts=True)
    return {
        (graph.languages[keys[place] // count], graph.languages[keys[place] % count]): sizes[place]
        for place in np.argsort(-sizes, kind="stable")
    }


def _likest_first(graph: Graph, pair: LanguagePair) -> list[LanguagePair]:
    """By turns those with the pair's first language and its second, in that role; then others."""
    pairs = [other for other in dictionary_sizes(graph) if set(other) != set(pair)]
    sharing = ([other for other in pairs if other[side] == pair[side]] for side in (0, 1))
    apart = [other for other in pairs if not set(other) & set(pair) and other[0] < other[1]]
    return [other for turn in zip_longest(*sharing) for other in turn if other] + apart


def _listed(task: Task, pairs: Pairs) -> Array:
    return pairs.values(task.graph.adjacency[task.sources][:, task.targets]) > 0


def _is_learnable(task: Task) -> bool:
    return _listed(task, Pairs.of(at_distance_two(task))).sum() >= MIN_REACHED


def _example(task: Task, features: Sequence[str], hard: bool) -> Example:
    graph, candidates = task.graph, describe(task, features)
    translations = graph.adjacency[:, graph.nodes_of(task.pair[1])].sum(1)
    covered = translations[task.sources[candidates.pairs.rows]] > 0
    size = int(translations[graph.nodes_of(task.pair[0])].sum())
    return Example(task.pair, candidates, _listed(task, candidates.pairs), covered, size, hard)


def _harder(task: Task) -> Task:
    """Dictionaries are often made from each other, and a new pair has no such twin in the graph."""
    near = Pairs.of(at_distance_two(task))
    right = near.take(_listed(task, near))
    given = {pivot: np.count_nonzero(dice) for pivot, dice, _ in consult(task, right)}
    return task.without((task.pair[0], max(given, key=given.__getitem__)))


def training_examples(task: Task, features: Sequence[str], count: int) -> Iterator[Example]:
    graph = task.graph
    # In an example one of the pair's languages is a bridge, which would let the pair's own text in.
    lexicon = task.lexicon and task.lexicon.without([*map(graph.languages.index, task.pair)])
    hidden = (Task.of(graph, pair, lexicon) for pair in _likest_first(graph, task.pair))
    hard = rows = 0
    for number, other in enumerate(islice(filter(_is_learnable, hidden), count), 1):
        examples = [_example(other, features, hard=False)]
        if hard < HARD_EXAMPLES and _is_learnable(harder := _harder(other)):
            hard += 1
            examples.append(_example(harder, features, hard=True))
        yield from examples
        rows += sum(len(example.correct) for example in examples)
        if number > 1 and rows >= ENOUGH_CANDIDATES:
            return

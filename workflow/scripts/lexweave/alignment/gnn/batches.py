"""The links and sampled non-links of each training step (section 3.1.2)."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.ragged import Array


class Batch(NamedTuple):
    links: Array
    non_links: Array


def verse_batches(
    graph: VerseGraph,
    requested: Collection[str],
    settings: GnnSettings,
    random: np.random.Generator,
) -> Iterator[Batch]:
    """Links among a few editions touch few nodes, which is what makes a step cheap."""
    is_requested = np.isin(graph.editions, list(requested))
    drawn = np.ones(len(graph.editions), bool)
    if settings.sampled_editions is not None:
        others = np.flatnonzero((np.diff(graph.first_node) > 0) & ~is_requested)
        drawn[random.permutation(others)[settings.sampled_editions :]] = False
    edges = random.permutation(np.flatnonzero(drawn[graph.edition[graph.edges]].all(1)))
    size = settings.batch_links or max(len(edges), 1)
    for start in range(0, len(edges), size):
        links = graph.edges[edges[start : start + size]]
        non_links = graph.sample_non_links(links, random)
        if len(non_links):
            yield Batch(links, non_links)

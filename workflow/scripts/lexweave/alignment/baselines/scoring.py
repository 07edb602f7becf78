"""Scoring verse graphs with one of the baselines."""

from collections.abc import Iterator

from lexweave.alignment.baselines.adamic_adar import adamic_adar
from lexweave.alignment.baselines.nmf import nmf
from lexweave.alignment.graph.build import build_graphs
from lexweave.alignment.graph.source import GraphSource, LinkedTexts
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.alignment.methods import Method
from lexweave.alignment.scores import NodeScorer
from lexweave.links.symmetrise import Heuristic
from lexweave.ragged import Array


def score_with_baseline(
    method: Method, source: GraphSource | LinkedTexts, verses: Array, seed: int
) -> Iterator[tuple[VerseGraph, NodeScorer]]:
    for graph in build_graphs(source, verses, Heuristic.named(method.heuristic)):
        yield graph, nmf(graph, seed) if method.family == "nmf" else adamic_adar(graph)

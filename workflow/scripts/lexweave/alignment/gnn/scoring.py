"""Training a GNN on texts in memory, and scoring their verse graphs with it."""

from collections.abc import Iterator, Mapping
from typing import Any

from lexweave.alignment.gnn.predict import predict
from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.gnn.train import train
from lexweave.alignment.graph.build import build_graphs
from lexweave.alignment.graph.features import describe
from lexweave.alignment.graph.selection import sample_verses
from lexweave.alignment.graph.source import LinkedTexts
from lexweave.alignment.graph.vectors import embed_words
from lexweave.alignment.graph.verse_graph import VerseGraph
from lexweave.alignment.schedule import Pair
from lexweave.alignment.scores import NodeScorer
from lexweave.devices import pick_device
from lexweave.ragged import Array


def score_with_new_gnn(
    source: LinkedTexts,
    verses: Array,
    pair: Pair,
    settings: Mapping[str, Any],
    seed: int,
    cores: int,
) -> Iterator[tuple[VerseGraph, NodeScorer]]:
    """`settings` are those of `alignment` in the config."""
    sample = sample_verses(verses, settings["graph"]["training_verses"], seed)
    graphs = [describe(graph) for graph in build_graphs(source, sample)]
    words = embed_words(list(source.types.values()), seed)
    model = train(graphs, words, pair, GnnSettings(**settings["gnn"]), seed, pick_device(0, cores))
    for graph in build_graphs(source, verses):
        yield graph, predict(model, describe(graph), pair)

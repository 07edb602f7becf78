"""Estimate the CPU time of the paper's recipe with stock tools, from a random sample of its work.

eflomal is timed on pairs of whole editions. networkx and `GATConv` are timed on
all-pairs graphs of the New Testament. A verse that fewer editions have is taken to cost less with
the cube of their number, since centralities grow with nodes times edges, and training with edges
squared.
"""

import argparse
import resource
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import yaml

import speed
import stock
from lexweave.alignment.eflomal import align_pair
from lexweave.alignment.gnn import train
from lexweave.alignment.gnn.batches import verse_batches
from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.graph.shards import DescribedGraph, load_shard
from lexweave.alignment.graph.word_table import WordTable
from lexweave.devices import pick_device
from lexweave.storage import store
from lexweave.text.stems import number_types
from measuring import report

TRAINING_VERSES, TIMED_STEPS = 6400, 4


def seconds(work: Callable[..., object], *arguments: object) -> float:
    def now() -> float:
        return sum(sum(resource.getrusage(who)[:2]) for who in (0, resource.RUSAGE_CHILDREN))

    start = now()
    work(*arguments)
    return now() - start


def eflomal_seconds(paths: list[Path]) -> float:
    first, second = (number_types(path, "edition", 0) for path in paths)
    return seconds(align_pair, ("a", "b"), first, second, 3, 1.0, 1)


def training_seconds(described: DescribedGraph, words: WordTable) -> float:
    """Every step of a verse encodes the same graph, so a few stand for all."""
    defaults = GnnSettings(**yaml.safe_load(speed.DEFAULTS.read_bytes())["alignment"]["gnn"])
    settings = replace(defaults, sampled_editions=None, batch_links=400)
    model = LinkPredictor(words, settings.width)
    optimisers = train.make_optimisers(model, settings.learning_rate)
    batches = [*verse_batches(described.graph, (), settings, np.random.default_rng(0))]

    def step(number: int) -> None:
        loss = stock.batch_loss(model, described, batches[number])
        train.descend(loss, optimisers, settings.learning_rate)

    step(0)
    return len(batches) * float(np.mean([seconds(step, n) for n in range(TIMED_STEPS)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path, help="the work folder of papers.yaml")
    parser.add_argument("testament", type=Path, help="that of dev/new-testament.yaml")
    parser.add_argument("--pairs", type=int, default=3)
    parser.add_argument("--verses", type=int, default=2)
    arguments = parser.parse_args()
    random = np.random.default_rng(0)
    pick_device(0, threads=1)

    editions = sorted(arguments.papers.glob("editions/*.parquet"))
    ids = [store.read(path, "edition", ["verse"]).strings("verse") for path in editions]
    every = combinations(range(len(ids)), 2)
    verses, holders = np.unique(np.concatenate(ids), return_counts=True)
    held = np.array([np.isin(verses, own) for own in ids])
    pairs = [(a, b) for a, b in every if (held[a] & held[b]).any()]
    drawn = random.permutation(pairs)[: arguments.pairs]
    each_pair = [eflomal_seconds([editions[a], editions[b]]) for a, b in drawn]

    shard = sorted(arguments.testament.glob("runs/nt-all/graphs/training/*.parquet"))
    graphs = [described for path in shard for described in load_shard(path)]
    graphs = [graphs[row] for row in random.permutation(len(graphs))[: arguments.verses]]
    words = WordTable.load(next(arguments.testament.glob("vectors/*.safetensors")))
    share = (holders / np.mean([np.count_nonzero(own.graph.lengths) for own in graphs])) ** 3
    stages = {
        "eflomal": (each_pair, len(pairs)),
        "networkx": ([seconds(speed.stock_features, own) for own in graphs], share.sum()),
        "GATConv": (
            [training_seconds(own, words) for own in graphs],
            share.mean() * TRAINING_VERSES,
        ),
    }
    rows = [
        {"stage": stage, "timed": len(sample), "least_seconds": min(sample)}
        | {"mean_seconds": np.mean(sample), "times": round(times)}
        | {"cpu_hours": np.mean(sample) * times / 3600}
        for stage, (sample, times) in stages.items()
    ]
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()

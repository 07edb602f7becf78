"""Time graph features and GNN training against the stock tools, on the graphs of a finished run.

Both sides run on one core, on the same verses, after a warm-up, and with the run's own settings.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml
from threadpoolctl import threadpool_limits

import stock
from lexweave.alignment.gnn import train
from lexweave.alignment.gnn.batches import verse_batches
from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.graph.explore import to_networkx
from lexweave.alignment.graph.features import describe
from lexweave.alignment.graph.shards import DescribedGraph, load_shard
from lexweave.alignment.graph.word_table import WordTable
from lexweave.devices import pick_device

DEFAULTS = Path(__file__).parents[1] / "config" / "defaults.yaml"
Work = Callable[[DescribedGraph], object]


def seconds_per_verse(work: Work, graphs: Sequence[DescribedGraph]) -> float:
    work(min(graphs, key=lambda described: len(described.graph.edges)))
    start = time.process_time()
    for described in graphs:
        work(described)
    return (time.process_time() - start) / len(graphs)


def stock_features(described: DescribedGraph) -> object:
    graph = to_networkx(described.graph)
    return stock.centralities(graph), stock.communities(graph)


def trainer(loss: Any, settings: GnnSettings, words: WordTable, requested: Sequence[str]) -> Work:
    model = LinkPredictor(words, settings.width)
    optimisers = train.make_optimisers(model, settings.learning_rate)
    random = np.random.default_rng(0)

    def visit(described: DescribedGraph) -> None:
        for batch in verse_batches(described.graph, requested, settings, random):
            train.descend(loss(model, described, batch), optimisers, settings.learning_rate)

    return visit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path, help="the run's config file")
    parser.add_argument("--verses", type=int, default=12, help="how many to time")
    arguments = parser.parse_args()
    defaults, own = (yaml.safe_load(path.read_bytes()) for path in (DEFAULTS, arguments.config))
    config, alignment = defaults | own, defaults["alignment"] | own["alignment"]
    settings = GnnSettings(**defaults["alignment"]["gnn"] | alignment["gnn"])
    requested = sorted({edition for pair in alignment["pairs"] for edition in pair["editions"]})
    work = Path(config["work_dir"] or f"results/{config['name']}/work")

    shards = sorted(work.glob(f"runs/{config['name']}/graphs/training/*.parquet"))
    everything = [described for path in shards for described in load_shard(path)]
    drawn = np.random.default_rng(0).permutation(len(everything))[: arguments.verses]
    graphs = [everything[index] for index in drawn]
    words = WordTable.load(work / "vectors" / f"{config['seed']}.safetensors")
    nodes, edges = np.mean([(len(item.graph), len(item.graph.edges)) for item in graphs], 0)
    print(f"# {len(graphs)} verses with {nodes:.0f} nodes and {edges:.0f} edges on average")

    pick_device(0, threads=1)
    torch.manual_seed(0)
    papers = replace(settings, sampled_editions=None, batch_links=400)
    contests: dict[str, tuple[Work, Work]] = {
        "graph features": (stock_features, lambda described: describe(described.graph)),
        "GNN training": (
            trainer(stock.batch_loss, papers, words, requested),
            trainer(train.batch_loss, settings, words, requested),
        ),
    }
    print("stage\tstock_seconds_per_verse\tlexweave_seconds_per_verse\tratio")
    with threadpool_limits(1):
        for stage, contest in contests.items():
            slow, fast = (seconds_per_verse(side, graphs) for side in contest)
            print(f"{stage}\t{slow:.3f}\t{fast:.4f}\t{slow / fast:.0f}", flush=True)


if __name__ == "__main__":
    main()

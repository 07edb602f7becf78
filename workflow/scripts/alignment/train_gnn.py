"""Verse graphs and word vectors to the GNN's weights."""

from pathlib import Path
from typing import Any

from lexweave.alignment.gnn.settings import GnnSettings
from lexweave.alignment.gnn.train import train
from lexweave.alignment.graph.shards import load_shard
from lexweave.alignment.graph.word_table import WordTable
from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.storage.checkpoint import Checkpoint

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    device = pick_device(snakemake.resources.gpu, snakemake.threads)
    graphs = [graph for path in snakemake.input.graphs for graph in load_shard(path)]
    words = WordTable.load(snakemake.input.vectors)
    checkpoint = Checkpoint.of(
        Path(params.checkpoint, "checkpoint.safetensors"), snakemake.input, dict(params.items())
    )
    settings = GnnSettings(**params.settings)
    model = train(graphs, words, params.requested, settings, params.seed, device, checkpoint)
    model.save(snakemake.output.weights)
    checkpoint.path.unlink(missing_ok=True)

"""Verse graphs to the GNN's score matrices."""

from typing import Any

from lexweave.alignment.gnn.model import LinkPredictor
from lexweave.alignment.gnn.predict import predict
from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.graph.shards import load_shard
from lexweave.alignment.scores import save_scores
from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    model = LinkPredictor.load(snakemake.input.weights).to(pick_device(0, snakemake.threads))
    editions = {edition for pair in snakemake.params.pairs for edition in pair}
    chosen = snakemake.input.get("verses")
    verses = load_verses(chosen) if chosen else None
    graphs = (item for path in snakemake.input.graphs for item in load_shard(path, verses))
    scored = ((item.graph, predict(model, item, editions)) for item in graphs)
    save_scores(snakemake.output.scores, snakemake.params.pairs, scored)

"""Links to one shard of WAdAd's or NMF's score matrices."""

from typing import Any

from lexweave.alignment.baselines.adamic_adar import adamic_adar
from lexweave.alignment.baselines.nmf import nmf
from lexweave.alignment.graph.build import build_graphs
from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.graph.source import GraphSource
from lexweave.alignment.scores import save_scores
from lexweave.links.symmetrise import Heuristic
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    wildcards, params = snakemake.wildcards, snakemake.params
    source = GraphSource.load(snakemake.input.source)
    verses = load_verses(snakemake.input.verses, int(wildcards.shard), params.shards)
    scored = (
        (graph, nmf(graph, params.seed) if wildcards.aligner == "nmf" else adamic_adar(graph))
        for graph in build_graphs(source, verses, Heuristic.named(wildcards.heuristic))
    )
    save_scores(snakemake.output.scores, params.pairs, scored)

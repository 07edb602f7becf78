"""Links to one shard of WAdAd's or NMF's score matrices."""

from typing import Any

from lexweave.aligners.adamic_adar import adamic_adar
from lexweave.aligners.nmf import nmf
from lexweave.aligners.scores import save_scores
from lexweave.bilingual.symmetrise import Heuristic
from lexweave.graph.build import build_graphs
from lexweave.graph.selection import load_verses
from lexweave.graph.source import GraphSource
from lexweave.jobs import job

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

"""Links to one shard of WAdAd's or NMF's score matrices."""

from typing import Any

from lexweave.alignment.baselines.scoring import score_with_baseline
from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.graph.source import GraphSource
from lexweave.alignment.methods import METHODS
from lexweave.alignment.scores import save_scores
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    wildcards, params = snakemake.wildcards, snakemake.params
    source = GraphSource.load(snakemake.input.source)
    verses = load_verses(snakemake.input.verses, int(wildcards.shard), params.shards)
    scored = score_with_baseline(METHODS[wildcards.method], source, verses, params.seed)
    save_scores(snakemake.output.scores, params.pairs, scored)

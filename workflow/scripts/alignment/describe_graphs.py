"""Links to one shard of verse graphs with features."""

from typing import Any

from lexweave.alignment.graph.build import build_graphs
from lexweave.alignment.graph.features import describe
from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.graph.shards import save_shard
from lexweave.alignment.graph.source import GraphSource
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    source = GraphSource.load(snakemake.input.source)
    verses = load_verses(
        snakemake.input.verses, int(snakemake.wildcards.shard), snakemake.params.shards
    )
    save_shard(
        snakemake.output.graphs, [*source.types], map(describe, build_graphs(source, verses))
    )

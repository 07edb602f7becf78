"""Links to one shard of verse graphs with features."""

from typing import Any

from lexweave.graph.build import build_graphs
from lexweave.graph.features import describe
from lexweave.graph.selection import load_verses
from lexweave.graph.shards import save_shard
from lexweave.graph.source import GraphSource
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    source = GraphSource.load(snakemake.input.source)
    verses = load_verses(
        snakemake.input.verses, int(snakemake.wildcards.shard), snakemake.params.shards
    )
    save_shard(
        snakemake.output.graphs, [*source.types], map(describe, build_graphs(source, verses))
    )

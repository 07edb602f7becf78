"""Verse graphs and gold to Table 1."""

from typing import Any

from lexweave.evaluation.communities import community_rows
from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, shards = snakemake.params, snakemake.input.graphs
    rows = [row for pair in params.pairs for row in community_rows(pair, shards, params.published)]
    write_table(snakemake.output.tsv, snakemake.output.markdown, list(rows[0]), rows)

"""Each target's scores to the benchmark's table."""

from typing import Any

from lexweave.evaluation.tagging_benchmark import COLUMNS, tagging_rows
from lexweave.pipeline.jobs import job
from lexweave.report.tables import join_tables, write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    rows = tagging_rows(join_tables(snakemake.input.rows), snakemake.params.published)
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

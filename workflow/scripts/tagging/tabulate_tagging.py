"""Predicted and gold tags to the tagging tables."""

from typing import Any

from lexweave.evaluation.tagging_table import COLUMNS, SOURCE_COLUMNS, tagging_row
from lexweave.pipeline.jobs import job
from lexweave.report.tables import join_tables, write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    rows = [tagging_row(row, params.published) for row in params.rows]
    write_table(output.tsv, output.markdown, COLUMNS, rows)
    sources = join_tables(snakemake.input.sources)
    write_table(output.sources_tsv, output.sources_markdown, SOURCE_COLUMNS, sources)

"""Europarl's entities to the table of spans."""

from typing import Any

from lexweave.evaluation.span_benchmark import COLUMNS, span_rows
from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    rows = span_rows(params.files, params.languages, params.published)
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

"""Join the tests' scores, and add the published ones."""

from typing import Any

from lexweave.evaluation.dictionary_benchmark import COLUMNS, with_published
from lexweave.pipeline.jobs import job
from lexweave.report.tables import join_tables, write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    rows = with_published(join_tables(snakemake.input), snakemake.params.published)
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

"""Links and gold to the alignment table."""

from typing import Any

from lexweave.evaluation.alignment_table import COLUMNS, alignment_rows
from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    rows = list(alignment_rows(snakemake.params.pairs, snakemake.params.published))
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

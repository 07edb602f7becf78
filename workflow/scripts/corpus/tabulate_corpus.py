"""Each edition's accounts to the corpus tables."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.report.tables import join_tables, write_table
from lexweave.storage.files import write_tsv
from lexweave.text.bible.accounts import CHANGE_COLUMNS, SUMMARY_COLUMNS

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    output = snakemake.output
    write_table(
        output.tsv, output.markdown, SUMMARY_COLUMNS, join_tables(snakemake.input.summaries)
    )
    write_tsv(output.changes, CHANGE_COLUMNS, join_tables(snakemake.input.changes))

"""Score the stored links."""

from typing import Any

from lexweave.evaluation.benchmark_table import COLUMNS, benchmark_rows
from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    trials = zip(params.trials, snakemake.input.links, strict=True)
    rows = benchmark_rows(params.data_dir, trials, params.published)
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

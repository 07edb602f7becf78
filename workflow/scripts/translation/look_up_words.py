"""Some words to what the gold and each method say of them."""

from typing import Any

from lexweave.evaluation.look_up import COLUMNS, look_up
from lexweave.evaluation.translation_table import TaskResults
from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    tasks, words = snakemake.params.tasks, snakemake.params.words
    rows = [row for task in tasks for row in look_up(TaskResults.load(task), words)]
    write_table(snakemake.output.tsv, snakemake.output.markdown, COLUMNS, rows)

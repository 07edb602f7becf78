"""Inferred dictionaries and gold to the translation tables."""

from typing import Any

from lexweave.evaluation import translation_table as table
from lexweave.pipeline.jobs import job
from lexweave.report.figures.reliability import draw_reliabilities
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    results = [table.TaskResults.load(task) for task in params.tasks]
    rows = table.translation_rows(results, params.published, params.official)
    write_table(output.tsv, output.markdown, table.COLUMNS, rows)
    features = table.feature_rows(results)
    write_table(output.features_tsv, output.features_markdown, table.FEATURE_COLUMNS, features)
    draw_reliabilities(output.reliability, {"": table.confidences(results)})

"""Links and gold to Figure 4."""

from typing import Any

from lexweave.evaluation.frequency import frequency_rows
from lexweave.pipeline.jobs import job
from lexweave.report.figures.alignment import draw_f1
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    cases = zip(params.pairs, snakemake.input.editions, params.links, strict=True)
    rows = [row for case in cases for row in frequency_rows(*case)]
    write_table(output.tsv, output.markdown, list(rows[0]), rows)
    draw_f1(output.figure, rows, "frequency", "occurrences of the first edition's word")

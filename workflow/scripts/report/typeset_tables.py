"""The result tables to LaTeX."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.report.latex import as_latex
from lexweave.report.tables import read_result
from lexweave.storage.files import write_text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    for table, latex in zip(snakemake.input, snakemake.output, strict=True):
        write_text(latex, as_latex(read_result(table)))

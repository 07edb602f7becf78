"""The result tables to LaTeX."""

from typing import Any

from lexweave.evaluation.latex import as_latex
from lexweave.evaluation.tables import read_result
from lexweave.files import write_text
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    for table, latex in zip(snakemake.input, snakemake.output, strict=True):
        write_text(latex, as_latex(read_result(table)))

"""A task's scored pairs to text files."""

from typing import Any

from lexweave.evaluation.submissions import write_dictionaries
from lexweave.pipeline.jobs import job
from lexweave.translation.inferred import load_inferred

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    inferred = load_inferred(snakemake.input.inferred)
    write_dictionaries(snakemake.output.folder, inferred, snakemake.params.methods)

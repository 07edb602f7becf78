"""A task's graph to OTIC's dictionaries."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.translation.inferred import save_inferred
from lexweave.translation.otic import otic
from lexweave.translation.task import load_task

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    save_inferred(snakemake.output.inferred, otic(load_task(snakemake.input.dictionaries)))

"""A task's graph to OTIC's dictionaries."""

from typing import Any

from lexweave.logs import logged_to
from lexweave.translation.inferred import save_inferred
from lexweave.translation.otic import otic
from lexweave.translation.task import load_task

snakemake: Any

with logged_to(snakemake.log[0]):
    save_inferred(snakemake.output.inferred, otic(load_task(snakemake.input.dictionaries)))

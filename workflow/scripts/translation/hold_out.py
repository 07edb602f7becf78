"""A graph's translations to those of all pairs but one."""

from typing import Any

from lexweave.dictionaries.names import language_pair
from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.task import save_task

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    rows = read_frame(snakemake.input.dictionaries, "dictionaries")
    save_task(snakemake.output.dictionaries, rows, language_pair(snakemake.params.pair))

"""All editions' posteriors to the groups of words that translate each other."""

from typing import Any

from lexweave.alignment.weave.group_table import write_groups
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions = dict(zip(snakemake.params.editions, snakemake.input.editions, strict=True))
    write_groups(snakemake.output.groups, editions, snakemake.input.posteriors)

"""All editions' legs to the groups of words that translate each other."""

from typing import Any

from lexweave.evaluation.group_table import write_groups
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    editions = dict(zip(snakemake.params.editions, snakemake.input.editions, strict=True))
    write_groups(snakemake.output.groups, editions, snakemake.input.legs)

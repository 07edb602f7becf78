"""An edition's tokens to type numbers."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.text.stems import number_types

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    types = number_types(snakemake.input.edition, "edition", snakemake.params.stem_letters)
    types.save(snakemake.output.types)

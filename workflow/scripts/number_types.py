"""An edition's tokens to type numbers."""

from typing import Any

from lexweave.corpus.types import number_types
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    types = number_types(snakemake.input.edition, "edition", snakemake.params.stem_letters)
    types.save(snakemake.output.types)

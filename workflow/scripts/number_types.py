"""An edition's tokens to type numbers."""

from typing import Any

from lexweave.corpus.types import number_types
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    types = number_types(snakemake.input.edition, "edition", snakemake.params.stem_letters)
    types.save(snakemake.output.types)

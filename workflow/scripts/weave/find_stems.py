"""An edition to its words and their stems."""

from typing import Any

from lexweave.alignment.weave.words import Words
from lexweave.pipeline.jobs import job
from lexweave.text.stems import number_types

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    Words.of(number_types(snakemake.input.edition, "edition", 0)).save(snakemake.output.words)

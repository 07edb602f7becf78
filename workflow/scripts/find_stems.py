"""An edition to its words and their stems."""

from typing import Any

from lexweave.aligners.weave.words import Words
from lexweave.corpus.types import number_types
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    Words.of(number_types(snakemake.input.edition, "edition", 0)).save(snakemake.output.words)

"""An edition to its words and their stems."""

from typing import Any

from lexweave.alignment.weave.words import Words
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    Words.of(Text.of_edition(snakemake.input.edition)).save(snakemake.output.stems)

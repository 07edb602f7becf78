"""The requested pairs' verses to a sample of them."""

from typing import Any

from lexweave.alignment.graph.selection import sample_verses, save_verses, shared_verses
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    verses = shared_verses(snakemake.params.pairs)
    sample = sample_verses(verses, snakemake.params.size, snakemake.params.seed)
    save_verses(snakemake.output.verses, sample)

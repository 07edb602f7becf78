"""A target's usable verses to a sample of them."""

from typing import Any

from lexweave.alignment.graph.selection import load_verses, sample_verses, save_verses
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    usable, params = load_verses(snakemake.input.usable), snakemake.params
    save_verses(snakemake.output.verses, sample_verses(usable, params.size, params.seed))

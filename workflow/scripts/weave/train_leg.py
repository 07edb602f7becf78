"""Two editions' words to their likely links."""

from typing import Any

from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pairwise import train_leg
from lexweave.alignment.weave.words import Words
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    grid = Grid.between(Words.load(snakemake.input.first), Words.load(snakemake.input.second))
    train_leg((snakemake.wildcards.first, snakemake.wildcards.second), grid).save(
        snakemake.output.leg
    )

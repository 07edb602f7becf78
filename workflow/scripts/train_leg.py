"""Two editions' words to their likely links."""

from typing import Any

from lexweave.aligners.weave.grid import Grid
from lexweave.aligners.weave.pairwise import train_leg
from lexweave.aligners.weave.words import Words
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    grid = Grid.between(Words.load(snakemake.input.first), Words.load(snakemake.input.second))
    train_leg((snakemake.wildcards.first, snakemake.wildcards.second), grid).save(
        snakemake.output.leg
    )

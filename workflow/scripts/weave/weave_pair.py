"""A pair's legs to its links in one style."""

from typing import Any

from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.styles import style_of
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    words = dict(zip(snakemake.wildcards.pair.split("__"), snakemake.input.words, strict=True))
    style = style_of(snakemake.wildcards.method)
    Pair.load(words, snakemake.input.legs).links(style.links).save(snakemake.output.links)

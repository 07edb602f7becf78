"""eflomal's two directions to links."""

from typing import Any

from lexweave.bilingual.directed import Directed
from lexweave.bilingual.symmetrise import Heuristic, symmetrise
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    first, _ = snakemake.wildcards.pair.split("__")
    directed = Directed.load(snakemake.input.directed).starting_from(first)
    symmetrise(directed, Heuristic.named(snakemake.wildcards.heuristic)).save(
        snakemake.output.links
    )

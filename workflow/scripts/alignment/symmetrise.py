"""eflomal's two directions to links."""

from typing import Any

from lexweave.links.directed import Directed
from lexweave.links.symmetrise import Heuristic, symmetrise
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    first, _ = snakemake.wildcards.pair.split("__")
    directed = Directed.load(snakemake.input.directed).starting_from(first)
    symmetrise(directed, Heuristic.named(snakemake.params.heuristic)).save(snakemake.output.links)

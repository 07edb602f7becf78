"""Two numbered editions to eflomal's links."""

from typing import Any

from lexweave.alignment.eflomal import align_pair
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions = (snakemake.wildcards.first, snakemake.wildcards.second)
    first, second = Text.load(snakemake.input.first), Text.load(snakemake.input.second)
    directed = align_pair(
        editions, first, second, threads=snakemake.threads, **snakemake.params.settings
    )
    directed.save(snakemake.output.directed)

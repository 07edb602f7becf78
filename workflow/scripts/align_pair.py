"""Two numbered editions to eflomal's links."""

from typing import Any

from lexweave.bilingual.eflomal import align_pair
from lexweave.corpus.types import Types
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions = (snakemake.wildcards.first, snakemake.wildcards.second)
    first, second = Types.load(snakemake.input.first), Types.load(snakemake.input.second)
    directed = align_pair(
        editions, first, second, threads=snakemake.threads, **snakemake.params.settings
    )
    directed.save(snakemake.output.directed)

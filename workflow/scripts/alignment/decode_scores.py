"""Score matrices to links."""

from typing import Any

from lexweave.alignment.decode import links_between
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, pair = snakemake.input, snakemake.wildcards.pair.split("__")
    method, alpha = snakemake.wildcards.method, snakemake.params.alpha
    links_between(pair, files.bilingual, files.scores, method, alpha).save(snakemake.output.links)

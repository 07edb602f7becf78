"""Two editions to the links of a method that is one function."""

from typing import Any

from lexweave.alignment.running import run_method
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    names, editions = snakemake.wildcards.pair.split("__"), snakemake.input.editions
    texts = dict(zip(names, map(Text.of_edition, editions), strict=True))
    run_method(snakemake.wildcards.method, texts, snakemake.threads).save(snakemake.output.links)

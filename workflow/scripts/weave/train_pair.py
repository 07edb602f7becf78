"""Two editions' stems to their pair model, and the posteriors of their likely links."""

from typing import Any

from lexweave.alignment.weave.stored_pair import save_pair_model
from lexweave.alignment.weave.training import train_pair
from lexweave.alignment.weave.words import Words
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, editions = snakemake.input, (snakemake.wildcards.first, snakemake.wildcards.second)
    first, second = Words.load(files.first), Words.load(files.second)
    model, posteriors = train_pair(editions, first, second, snakemake.params.to_bridge)
    save_pair_model(snakemake.output.model, editions, model)
    posteriors.save(snakemake.output.posteriors)

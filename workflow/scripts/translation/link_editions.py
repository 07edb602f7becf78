"""The pair model of two editions to their links."""

from typing import Any

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.stored_pair import StoredPair
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = snakemake.input
    stored = StoredPair(snakemake.params.tokenisers, files.stems, files.pair_models)
    if len(stored.shared_ids):
        links = stored.links(stored.model(METHODS["weave-direct"]), files.posteriors)
    else:
        links = Posteriors.load(files.posteriors[0]).links
    links.save(snakemake.output.links)

"""The pair models of a pair and its bridges to one aligner, and to the pair's links."""

from typing import Any

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.model_file import save_model
from lexweave.alignment.weave.stored_pair import StoredPair
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    stored = StoredPair(params.tokenisers, files.stems, files.pair_models)
    model = stored.model(METHODS[snakemake.wildcards.method], params.get("encoder", ""))
    stored.links(model, files.posteriors).save(snakemake.output.links)
    save_model(snakemake.output.aligner, model)

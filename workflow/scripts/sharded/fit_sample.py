"""A stored corpus to its sample, and the stemmers and pair model that are learnt from that."""

from typing import Any

from lexweave.alignment.weave.sharding import SampleModel, save_sample
from lexweave.alignment.weave.stored_corpus import StoredCorpus
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    model, sample = SampleModel.fit(StoredCorpus(snakemake.input.corpus))
    model.save(snakemake.output.model)
    save_sample(snakemake.output.sample, sample)

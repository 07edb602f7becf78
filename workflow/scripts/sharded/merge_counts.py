"""The counts of all shards to the pair's aligner."""

from typing import Any

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.model_file import save_model
from lexweave.alignment.weave.sharding import SampleModel, load_counts, load_sample
from lexweave.alignment.weave.stored_corpus import StoredCorpus
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, method = snakemake.input, METHODS[snakemake.params.method]
    corpus = StoredCorpus(files.corpus)
    sample, counts = load_sample(files.sample, corpus.tokenisers), map(load_counts, files.counts)
    model = SampleModel.load(files.model).finished(corpus, sample, counts, method)
    save_model(snakemake.output.aligner, model)

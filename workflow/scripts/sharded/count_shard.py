"""One shard to the counts of its stems and their links."""

from typing import Any

from lexweave.alignment.weave.sharding import SampleModel, save_counts
from lexweave.alignment.weave.stored_corpus import StoredCorpus
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, wildcards = snakemake.input, snakemake.wildcards
    blocks = StoredCorpus(files.corpus).shard(int(wildcards.shard), int(wildcards.shards))
    save_counts(
        snakemake.output.counts, SampleModel.load(files.model).counts(blocks, snakemake.threads)
    )

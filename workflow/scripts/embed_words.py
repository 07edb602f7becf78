"""Numbered editions to word vectors."""

from typing import Any

from lexweave.corpus.types import Types
from lexweave.graph.vectors import embed_words
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions = [Types.load(path) for path in snakemake.input.types]
    embed_words(editions, snakemake.params.seed).save(snakemake.output.vectors)

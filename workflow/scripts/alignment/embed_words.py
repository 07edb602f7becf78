"""Numbered editions to word vectors."""

from typing import Any

from lexweave.alignment.graph.vectors import embed_words
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions = [Text.load(path) for path in snakemake.input.types]
    embed_words(editions, snakemake.params.seed).save(snakemake.output.vectors)

"""Apertium's graph, linked words and word vectors to the shipped ranker."""

from typing import Any

from lexweave.evaluation.ranker_recipe import make_ranker
from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.word_vectors import load_vectors

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    rows = read_frame(snakemake.input.dictionaries, "dictionaries")
    lexicon = read_frame(snakemake.input.lexicon, "lexicon")
    embed = load_vectors(snakemake.input.vectors)
    make_ranker(rows, lexicon, embed, snakemake.params.seed).save(snakemake.output.weights)

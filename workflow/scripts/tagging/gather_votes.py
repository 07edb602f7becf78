"""Source tags and posteriors to each target word's votes."""

from typing import Any

from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.words import Words
from lexweave.pipeline.jobs import job
from lexweave.storage import tensors
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.votes import gather_votes

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    tags = {
        name: Tagged.load(path).tags for name, path in zip(params.weights, files.tags, strict=True)
    }
    words = dict(zip(params.editions, map(Words.load, files.stems), strict=True))
    posteriors = map(Posteriors.load, files.posteriors)
    votes = gather_votes(snakemake.wildcards.target, tags, params.weights, words, posteriors)
    tensors.write(snakemake.output.votes, "votes", {"votes": votes})

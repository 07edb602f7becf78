"""Source tags and legs to each target word's votes."""

from typing import Any

from lexweave import tensors
from lexweave.aligners.weave.legs import Leg
from lexweave.aligners.weave.words import Words
from lexweave.jobs import job
from lexweave.tagging.text import Tagged
from lexweave.tagging.weave.votes import gather_votes

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    tags = {
        name: Tagged.load(path).tags for name, path in zip(params.weights, files.tags, strict=True)
    }
    words = dict(zip(params.editions, map(Words.load, files.words), strict=True))
    legs = map(Leg.load, files.legs)
    votes = gather_votes(snakemake.wildcards.target, tags, params.weights, words, legs)
    tensors.write(snakemake.output.votes, "votes", {"votes": votes})

"""Source tags and links to each target word's votes."""

from typing import Any

from lexweave import tensors
from lexweave.bilingual.directed import Directed
from lexweave.corpus.types import Types
from lexweave.logs import logged_to
from lexweave.tagging.text import Tagged
from lexweave.tagging.weave.votes import gather_votes

snakemake: Any

with logged_to(snakemake.log[0]):
    files, params = snakemake.input, snakemake.params
    tags = {n: Tagged.load(path).tags for n, path in zip(params.weights, files.tags, strict=True)}
    editions = dict(zip(params.editions, map(Types.load, files.types), strict=True))
    pairs = map(Directed.load, files.links)
    votes = gather_votes(snakemake.wildcards.target, tags, params.weights, editions, pairs)
    tensors.write(snakemake.output.votes, "votes", {"votes": votes})

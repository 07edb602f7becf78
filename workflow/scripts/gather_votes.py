"""Source tags and links to each target word's votes."""

from typing import Any

from lexweave import tensors
from lexweave.aligners.weave.words import Words
from lexweave.bilingual.links import Links
from lexweave.jobs import job
from lexweave.tagging.text import Tagged
from lexweave.tagging.weave.votes import Source, gather_votes

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = snakemake.input
    each = zip(files.sources, files.tags, snakemake.params.weights, files.links, strict=True)
    sources = (
        Source(Words.load(words).text, Tagged.load(tags).tags, weight, Links.load(links))
        for words, tags, weight, links in each
    )
    votes = gather_votes(Words.load(files.target).text, sources)
    tensors.write(snakemake.output.votes, "votes", {"votes": votes})

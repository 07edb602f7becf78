"""A pair's tokens, and the stored links of the paper's methods, to text files."""

from typing import Any

import numpy as np

from lexweave.bilingual.links import Links
from lexweave.evaluation.export import remove_links, write_links, write_tokens
from lexweave.graph.selection import load_verses, shared_verses
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = snakemake.input
    verses = np.intersect1d(load_verses(files.verses), shared_verses([files.editions]))
    remove_links(snakemake.output.tokens)
    write_tokens(snakemake.output.tokens, files.editions, verses)
    for stored, text in zip(files.links, snakemake.output.links, strict=True):
        write_links(text, Links.load(stored).within(verses))

"""The requested pairs' verses to those that are to be aligned."""

from typing import Any

import numpy as np

from lexweave.alignment.graph.selection import save_verses, shared_verses
from lexweave.links.gold import load_gold
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    verses = shared_verses(snakemake.params.pairs)
    if snakemake.input.gold:
        with_gold = [line.verse for path in snakemake.input.gold for line in load_gold(path)]
        verses = np.intersect1d(verses, with_gold)
    save_verses(snakemake.output.verses, verses)

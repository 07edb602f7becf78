"""Gold to a sample of each pair's verses."""

from typing import Any

import numpy as np

from lexweave.alignment.graph.selection import sample_verses, save_verses
from lexweave.links.gold import load_gold
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    with_gold = ([v.verse for v in load_gold(path) if v.verse] for path in snakemake.input.gold)
    samples = [sample_verses(np.unique(verses), params.size, params.seed) for verses in with_gold]
    save_verses(snakemake.output.verses, np.unique(np.concatenate(samples)))

"""A gold file to checked links on canonical verses."""

from typing import Any

from lexweave.corpus.edition import Edition
from lexweave.downloads import fetch
from lexweave.evaluation.gold import place_gold, save_gold
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    names = snakemake.wildcards.pair.split("__")
    editions = [Edition.load(path) for path in snakemake.input.editions]
    gold = place_gold(params.gold, names, editions, params.replaced, params.sample)
    save_gold(snakemake.output.gold, gold)

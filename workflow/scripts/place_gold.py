"""A gold file to checked links on canonical verses."""

from typing import Any

from lexweave.corpus.edition import Edition
from lexweave.corpus.listing import Listing
from lexweave.downloads import fetch
from lexweave.evaluation.gold import save_gold
from lexweave.evaluation.pharaoh import Reading
from lexweave.evaluation.placing import place_gold
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    names = snakemake.wildcards.pair.split("__")
    editions = [Edition.load(path) for path in snakemake.input.editions]
    listing = None if params.replaced else Listing.load(snakemake.input.listing)
    gold = place_gold(
        params.gold, names, editions, listing, params.sample, Reading(*params.reading)
    )
    save_gold(snakemake.output.gold, gold)

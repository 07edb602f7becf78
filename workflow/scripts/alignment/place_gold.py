"""A gold file to checked links on canonical verses."""

from typing import Any

from lexweave.links.gold import save_gold
from lexweave.links.link_file import Reading
from lexweave.links.placing import place_gold
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.text.edition import Edition
from lexweave.text.listing import Listing

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    names = snakemake.wildcards.pair.split("__")
    editions = [Edition.load(path) for path in snakemake.input.editions]
    listing = None if params.replaced else Listing.load(snakemake.input.listing)
    gold = place_gold(
        params.gold, names, editions, listing, params.sample, Reading(*params.reading)
    )
    save_gold(snakemake.output.gold, gold)

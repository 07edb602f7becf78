"""A target's usable verses to a sample of them."""

from typing import Any

from lexweave.graph.selection import load_verses, sample_verses, save_verses
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    usable, params = load_verses(snakemake.input.usable), snakemake.params
    save_verses(snakemake.output.verses, sample_verses(usable, params.size, params.seed))

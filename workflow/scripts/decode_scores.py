"""Score matrices to links."""

from typing import Any

from lexweave.aligners.decode import links_between
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    files, pair = snakemake.input, snakemake.wildcards.pair.split("__")
    decoder, alpha = snakemake.wildcards.decoder, snakemake.params.alpha
    links_between(pair, files.bilingual, files.scores, decoder, alpha).save(snakemake.output.links)

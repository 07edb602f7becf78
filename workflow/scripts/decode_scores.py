"""Score matrices to links."""

from typing import Any

from lexweave.aligners.decode import decode
from lexweave.aligners.scores import load_scores
from lexweave.bilingual.directed import Directed
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    pair = snakemake.wildcards.pair.split("__")
    directed = Directed.load(snakemake.input.bilingual).starting_from(pair[0])
    scores = load_scores(snakemake.input.scores, pair)
    links = decode(snakemake.wildcards.decoder, scores, directed, snakemake.params.alpha)
    links.save(snakemake.output.links)

"""The stored links of one of the paper's methods to their lexicon, and a score for each."""

from typing import Any

from lexweave.links.export import write_lexicon, write_scores
from lexweave.links.layout import Layout
from lexweave.links.lexicon import count_links, with_shares
from lexweave.links.links import Links
from lexweave.pipeline.jobs import job
from lexweave.text.stems import number_types

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, output = snakemake.input, snakemake.output
    links, layout = Links.load(files.links), Layout.load(files.layout)
    texts = [number_types(path, "edition", 0) for path in files.editions]
    write_lexicon(output.lexicon, count_links(links, texts))
    write_scores(output.scores, layout.arrange(with_shares(links, texts)), layout.bare)

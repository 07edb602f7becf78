"""weave's stored links to text, with their confidences, their lexicon and the aligner's files."""

from typing import Any

from lexweave.alignment.weave.trained import save_description
from lexweave.alignment.weave.words import Words
from lexweave.links.export import write_lexicon, write_links, write_scores
from lexweave.links.layout import Layout
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, output, tokenisers = snakemake.input, snakemake.output, snakemake.params.tokenisers
    links = Links.load(files.links)
    write_lexicon(output.lexicon, count_links(links, [Words.load(p).text for p in files.words[:2]]))
    layout = Layout.load(files.layout)
    links = layout.arrange(links)
    write_links(output.links, links, layout.bare)
    write_scores(output.scores, links, layout.bare)
    words = dict(zip(tokenisers, files.words, strict=True))
    method = snakemake.wildcards.method
    save_description(output.aligner, method, words, tokenisers, files.legs, files.scorers)

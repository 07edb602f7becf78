"""weave's stored links to text, with their confidences and their lexicon."""

from typing import Any

from lexweave.links.export import write_lexicon, write_links, write_scores
from lexweave.links.layout import Layout
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.pipeline.jobs import job
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, output = snakemake.input, snakemake.output
    links, layout = Links.load(files.links), Layout.load(files.layout)
    texts = [Text.of_edition(path).lowered() for path in files.editions]
    write_lexicon(output.lexicon, count_links(links, texts))
    links = layout.arrange(links)
    write_links(output.links, links, layout.bare)
    write_scores(output.scores, links, layout.bare)

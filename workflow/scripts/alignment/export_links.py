"""A pair's tokens, and the stored links of the paper's methods, to text files."""

from typing import Any

import numpy as np

from lexweave.alignment.graph.selection import load_verses, shared_verses
from lexweave.links.export import remove_links, write_lines, write_links
from lexweave.links.layout import by_canonical_verse, by_own_line
from lexweave.links.links import Links
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, output = snakemake.input, snakemake.output
    verses = np.intersect1d(load_verses(files.verses), shared_verses([files.editions]))
    if files.listings:
        names = snakemake.wildcards.pair.split("__")
        layout, columns = by_own_line(names, files.editions, files.listings, verses)
    else:
        layout, columns = by_canonical_verse(files.editions, verses)
    layout.save(output.layout)
    remove_links(output.tokens)
    write_lines(output.tokens, [[layout.names, *columns]])
    for stored, text in zip(files.links, output.links, strict=True):
        write_links(text, layout.arrange(Links.load(stored)), layout.bare)

"""A pair's stored links to text files."""

from typing import Any

from lexweave.bilingual.links import Links
from lexweave.corpus.edition import Edition
from lexweave.evaluation.export import remove_links, write_links, write_tokens
from lexweave.graph.selection import load_verses
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    first, second = map(Edition.load, snakemake.input.editions)
    verses = sorted(
        {*load_verses(snakemake.input.verses).tolist()} & {*first.verses} & {*second.verses}
    )
    remove_links(snakemake.output.tokens)
    write_tokens(snakemake.output.tokens, (first, second), verses)
    for stored, text in zip(snakemake.input.links, snakemake.output.links, strict=True):
        write_links(text, Links.load(stored), verses)

"""A Bible's files to its draft."""

from typing import Any

from lexweave.corpus.draft import make_draft
from lexweave.corpus.formats import read_lines, verses_of
from lexweave.corpus.listing import Listing
from lexweave.corpus.verses import testament_of
from lexweave.corpus.versification import Versification
from lexweave.downloads import fetch
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    lines = read_lines(**params.source)
    verses = [v for v in verses_of(lines) if params.testament in ("both", testament_of(v.id))]
    versification = Versification(params.edition["versification"], params.mappings)
    draft = make_draft(verses, params.edition["tokeniser"], versification)
    draft.save(snakemake.output.draft)
    tokens = dict(zip(draft.own_id, draft.tokens, strict=True))
    Listing.of(lines, [line.key for line in lines], tokens).save(snakemake.output.listing)

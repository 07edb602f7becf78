"""A Bible's files to its draft."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.text.bible.draft import make_draft
from lexweave.text.bible.verses import testament_of
from lexweave.text.bible.versification import Versification
from lexweave.text.formats.readers import read_lines, verses_of
from lexweave.text.listing import Listing

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    lines = read_lines(**params.source)
    verses = [v for v in verses_of(lines) if params.testament in ("both", testament_of(v.id))]
    versification = Versification(params.edition["versification"], params.mappings)
    draft = make_draft(verses, params.edition["tokeniser"], versification)
    draft.save(snakemake.output.draft)
    tokens = dict(zip(draft.own_id, draft.tokens, strict=True))
    Listing.of(lines, [line.key for line in lines], tokens).save(snakemake.output.listing)

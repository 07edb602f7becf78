"""A Bible's files to its draft."""

from typing import Any

from lexweave.errors import UserError
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.verses import testament_of
from lexweave.text.bible.versification import Versification
from lexweave.text.formats.readers import read_lines, verses_of
from lexweave.text.listing import Listing
from lexweave.text.tokenise import tokenise

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    lines = read_lines(**params.source)
    verses = [v for v in verses_of(lines) if params.testament in ("both", testament_of(v.id))]
    draft = Draft.of(verses, Versification(params.edition["versification"]).canonical)
    if not draft.own_id:
        raise UserError("the edition holds no letter or digit")
    draft.save(snakemake.output.draft)
    tokenised = (tokenise(text, params.edition["tokeniser"]) for text in draft.text)
    tokens = dict(zip(draft.own_id, tokenised, strict=True))
    Listing.of(lines, [line.key for line in lines], tokens).save(snakemake.output.listing)

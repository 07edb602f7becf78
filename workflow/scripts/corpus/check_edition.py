"""A draft to the checked edition and its accounts."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.files import write_tsv
from lexweave.text.bible import finish
from lexweave.text.bible.accounts import CHANGE_COLUMNS, SUMMARY_COLUMNS
from lexweave.text.bible.check import place_verses
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.reference import Reference
from lexweave.text.bible.versification import Versification
from lexweave.text.listing import Listing

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    fetch(snakemake.params.pinned)
    name, output = snakemake.wildcards.edition, snakemake.output
    draft = Draft.load(snakemake.input.draft)
    reference = Reference.load(snakemake.input.reference)
    placements = place_verses(name, draft.outline(), reference)
    listing = Listing.load(snakemake.input.listing)
    tokens = dict(zip(listing.own_id, listing.tokens, strict=True))
    placements = finish.without_overlong(draft, placements, tokens)
    replacements = [
        finish.read_replacements(text["path"], Versification(text["versification"]))
        for text in snakemake.params.replacements
    ]
    edition, summary = finish.finish_edition(name, draft, placements, tokens, replacements)
    edition.save(output.edition)
    write_tsv(output.summary, SUMMARY_COLUMNS, [summary])
    write_tsv(output.changes, CHANGE_COLUMNS, finish.list_changes(name, draft, placements))

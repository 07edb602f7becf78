"""A draft to the checked edition and its accounts."""

from typing import Any

from lexweave.corpus import finish
from lexweave.corpus.accounts import CHANGE_COLUMNS, SUMMARY_COLUMNS
from lexweave.corpus.check import place_verses
from lexweave.corpus.draft import Draft, Outline
from lexweave.corpus.reference import Reference
from lexweave.corpus.versification import Versification
from lexweave.downloads import fetch
from lexweave.files import write_tsv
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    fetch(snakemake.params.pinned)
    name, output = snakemake.wildcards.edition, snakemake.output
    draft = Draft.load(snakemake.input.draft)
    reference = Reference.load(snakemake.input.reference)
    placements = place_verses(name, Outline.of_draft(snakemake.input.draft), reference)
    replacements = [
        finish.read_replacements(
            text["path"], Versification(text["versification"], text["mappings"])
        )
        for text in snakemake.params.replacements
    ]
    edition, summary = finish.finish_edition(name, draft, placements, replacements)
    edition.save(output.edition)
    write_tsv(output.summary, SUMMARY_COLUMNS, [summary])
    write_tsv(output.changes, CHANGE_COLUMNS, finish.list_changes(name, draft, placements))

"""The files of a text that is no Bible to its edition, which is checked against the first one."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.files import write_tsv
from lexweave.text.bible.accounts import CHANGE_COLUMNS, SUMMARY_COLUMNS
from lexweave.text.formats.readers import read_lines
from lexweave.text.parallel import couple, warn_if_out_of_step
from lexweave.text.plain import make_edition

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    fetch(params.pinned)
    source, first = params.sources
    lines = read_lines(**source)
    if source == first:
        couples = [(line, line) for line in lines]
    else:
        couples = couple(lines, read_lines(**first), source["text_format"] == "conllu-sentences")
        if params.check:
            warn_if_out_of_step(couples)
    name = snakemake.wildcards.edition
    edition, listing, summary = make_edition(name, lines, couples, params.tokeniser)
    edition.save(output.edition)
    listing.save(output.listing)
    write_tsv(output.summary, SUMMARY_COLUMNS, [dict.fromkeys(SUMMARY_COLUMNS, 0) | summary])
    write_tsv(output.changes, CHANGE_COLUMNS, [])

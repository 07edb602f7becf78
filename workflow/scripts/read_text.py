"""The files of a text that is no Bible to its edition, which is checked against the first one."""

from typing import Any

from lexweave.corpus.accounts import CHANGE_COLUMNS, SUMMARY_COLUMNS
from lexweave.corpus.formats import read_lines
from lexweave.corpus.parallel import check_in_step, couple
from lexweave.corpus.plain import make_edition
from lexweave.downloads import fetch
from lexweave.files import write_tsv
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    fetch(params.pinned)
    own, first = params.sources
    lines = read_lines(**own)
    if own == first:
        couples = [(line, line) for line in lines]
    else:
        couples = couple(lines, read_lines(**first), own["text_format"] == "conllu-sentences")
        if params.check:
            check_in_step(couples)
    name = snakemake.wildcards.edition
    edition, listing, summary = make_edition(name, lines, couples, params.tokeniser)
    edition.save(output.edition)
    listing.save(output.listing)
    write_tsv(output.summary, SUMMARY_COLUMNS, [dict.fromkeys(SUMMARY_COLUMNS, 0) | summary])
    write_tsv(output.changes, CHANGE_COLUMNS, [])

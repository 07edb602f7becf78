"""A run's results and records to its page, its table of costs and its notes."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.report.costs import COLUMNS, cost_rows, notes_of, read_records
from lexweave.report.page import write_page
from lexweave.report.stored import stored_dictionary, stored_explorer
from lexweave.report.tables import write_table
from lexweave.storage.files import write_text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, output, params = snakemake.input, snakemake.output, snakemake.params
    records = read_records(params.records)
    costs, notes = cost_rows(records), notes_of(records)
    editions = dict(zip(params.editions, files.editions, strict=True))
    listing = next(iter(files.listing), None)
    most = params.config["report"]["verses"]
    explorer = stored_explorer(editions, params.sets, listing, most) if params.sets else ()
    write_page(
        output.page,
        params.config,
        files.results,
        [stored_dictionary(title, path) for title, path in params.dictionaries],
        costs,
        notes,
        params.provenance,
        explorer,
    )
    write_table(output.costs, output.costs_markdown, COLUMNS, costs)
    write_text(output.notes, "".join(f"{note}\n" for note in notes))

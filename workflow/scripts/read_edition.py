"""An edition's files to its draft."""

from typing import Any

from lexweave.corpus.draft import make_draft
from lexweave.corpus.readers import read_verses
from lexweave.corpus.verses import testament_of
from lexweave.corpus.versification import Versification
from lexweave.downloads import fetch
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    verses = read_verses(params.edition["format"], params.texts, *params.vref)
    verses = [verse for verse in verses if params.testament in ("both", testament_of(verse.id))]
    versification = Versification(params.edition["versification"], params.mappings)
    make_draft(verses, params.edition["tokeniser"], versification).save(snakemake.output.draft)

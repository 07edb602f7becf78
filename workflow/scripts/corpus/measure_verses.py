"""The reference editions' drafts to each verse's expected length and words."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.reference import make_reference

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    outlines = (Draft.load(path).outline() for path in snakemake.input.drafts)
    panel = dict(zip(snakemake.params.panel, outlines, strict=True))
    make_reference(panel).save(snakemake.output.reference)

"""The reference editions' drafts to each verse's expected length and words."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.text.bible.draft import Outline
from lexweave.text.bible.reference import make_reference

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    panel = dict(
        zip(snakemake.params.panel, map(Outline.of_draft, snakemake.input.drafts), strict=True)
    )
    make_reference(panel).save(snakemake.output.reference)

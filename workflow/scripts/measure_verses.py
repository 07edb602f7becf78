"""The reference editions' drafts to each verse's expected length and words."""

from typing import Any

from lexweave.corpus.draft import Outline
from lexweave.corpus.reference import make_reference
from lexweave.short_jobs import short_job

snakemake: Any

with short_job(snakemake.log[0], snakemake.output):
    panel = dict(
        zip(snakemake.params.panel, map(Outline.of_draft, snakemake.input.drafts), strict=True)
    )
    make_reference(panel).save(snakemake.output.reference)

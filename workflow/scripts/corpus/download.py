"""Fetch one source."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    fetch(snakemake.params.pinned)

"""Fetch one source."""

from typing import Any

from lexweave.downloads import fetch
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    fetch(snakemake.params.pinned)

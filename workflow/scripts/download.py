"""Fetch one source."""

from typing import Any

from lexweave.downloads import fetch
from lexweave.logs import logged_to

snakemake: Any

with logged_to(snakemake.log[0]):
    fetch(snakemake.params.pinned)

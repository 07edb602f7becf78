"""TMX and line-parallel files to one table of texts."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.frames import write_frame
from lexweave.translation.texts import gather, read_collection

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    texts = gather(list(map(read_collection, params.languages, params.paths)))
    write_frame(snakemake.output.texts, "texts", texts)

"""The files behind the verse graphs to a list of them."""

from pathlib import Path
from typing import Any

from lexweave.alignment.graph.source import GraphSource
from lexweave.pipeline.jobs import job
from lexweave.storage.files import write_text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    editions, types = (
        dict(zip(snakemake.params.editions, paths, strict=True))
        for paths in (snakemake.input.editions, snakemake.input.types)
    )
    source = GraphSource(editions, types, snakemake.input.links, snakemake.params.closed)
    source.save(snakemake.output.source)
    versions = (f"{path}\t{Path(path).stat().st_mtime_ns}\n" for path in snakemake.input)
    write_text(snakemake.output.versions, "".join(versions))

"""TMX and line-parallel files to one table of texts."""

from typing import Any

from lexweave.dictionaries.names import language_code
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.frames import read_frame, write_frame
from lexweave.translation.texts import gather, read_collection

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    wanted = {*map(language_code, params.nmt_languages)}
    for path in snakemake.input.graphs:
        rows = read_frame(path, "dictionaries")
        wanted |= {*rows.language_a.unique(), *rows.language_b.unique()}
    items = zip(params.languages, params.paths, strict=True)
    texts = gather([read_collection(keys, paths, wanted) for keys, paths in items])
    write_frame(snakemake.output.texts, "texts", texts)

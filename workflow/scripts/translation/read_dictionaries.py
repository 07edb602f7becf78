"""Dictionary files to one table of translations."""

from typing import Any

from lexweave.dictionaries.names import language_code
from lexweave.dictionaries.readers import dictionary_file, read_files
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.frames import write_frame

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    files = [
        dictionary_file(path, entry.get("languages"), entry.get("format"), entry.get("encoding"))
        for paths, entry in zip(params.paths, params.settings, strict=True)
        for path in paths
    ]
    rows = read_files(files, [language_code(name) for name in params.languages])
    write_frame(snakemake.output.dictionaries, "dictionaries", rows)

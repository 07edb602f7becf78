"""Dictionary files to one table of translations."""

from typing import Any

import pandas as pd

from lexweave.dictionaries.readers import read_dictionary
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.frames import write_frame

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    rows = pd.concat(
        read_dictionary(path, languages)
        for paths, languages in zip(params.paths, params.languages, strict=True)
        for path in paths
    )
    write_frame(snakemake.output.dictionaries, "dictionaries", rows)

"""The shards' lines to whole files."""

import shutil
from pathlib import Path
from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.files import replacing

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    for kind, path in snakemake.output.items():
        with replacing(path) as partial, partial.open("wb") as whole:
            for shard in snakemake.input[kind]:
                with Path(shard).open("rb") as part:
                    shutil.copyfileobj(part, whole)

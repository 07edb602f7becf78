"""An aligner that has learnt from gold, from the work folder to the results."""

import shutil
from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.files import replacing

snakemake: Any

with job(snakemake.log[0], snakemake.output), replacing(snakemake.output.aligner) as partial:
    shutil.copyfile(snakemake.input.aligner, partial)

"""NTREX's files, named as `ref.fra.txt`, to a lexicon with counts."""

from pathlib import Path
from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import write_frame
from lexweave.translation.lexicon import from_texts, join_counts
from lexweave.translation.texts import gather, read_lines

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = {Path(path).suffixes[-2][1:]: path for path in snakemake.params.paths}
    counts = join_counts(from_texts(gather([read_lines(files)])))
    write_frame(snakemake.output.lexicon, "lexicon", counts)

"""Links and parallel text to a lexicon with counts."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame, write_frame
from lexweave.translation.lexicon import from_alignments, from_texts, join_counts

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    languages = snakemake.params.languages
    words = dict(zip(languages, snakemake.input.stems, strict=True))
    parts = [
        *from_alignments(snakemake.input.links, words, languages),
        *from_texts(read_frame(snakemake.input.texts, "texts")),
    ]
    write_frame(snakemake.output.lexicon, "lexicon", join_counts(parts))

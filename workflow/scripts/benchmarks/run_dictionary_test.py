"""One test of dictionary inference to its rows of scores."""

from typing import Any

from lexweave.evaluation.dictionary_benchmark import COLUMNS, scored_methods
from lexweave.pipeline.jobs import job
from lexweave.storage.files import write_tsv
from lexweave.storage.frames import read_frame
from lexweave.translation.word_vectors import load_vectors

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    inputs, params = snakemake.input, snakemake.params
    rows = scored_methods(
        read_frame(inputs.dictionaries, "dictionaries"),
        params.test | {"gold": params.gold, "text": snakemake.wildcards.text},
        read_frame(inputs.lexicon[0], "lexicon") if inputs.lexicon else None,
        load_vectors(inputs.vectors),
        snakemake.threads,
    )
    write_tsv(snakemake.output.scores, COLUMNS, rows)

"""Parallel text to the NMT model's training data."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.report.tables import write_table
from lexweave.translation.nmt.subwords import make_bitext
from lexweave.translation.texts import load_texts

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    texts = load_texts(snakemake.input.texts, snakemake.input.editions, params.languages.values())
    bitext = make_bitext(texts, seed=params.seed, **params.settings)
    bitext.save(output.bitext)
    rows = bitext.statistics()
    write_table(output.tsv, output.markdown, list(rows[0]), rows)

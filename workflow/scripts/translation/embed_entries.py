"""One language's words in a graph to the encoder's vectors."""

from functools import partial
from typing import Any

from lexweave.alignment.weave.model import DEFAULT_ENCODER
from lexweave.devices import pick_device
from lexweave.evaluation.subgraphs import encoded_part
from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.embedding import embed_words
from lexweave.translation.word_vectors import save_vectors, words_to_embed

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    language = snakemake.wildcards.language
    rows = encoded_part(read_frame(snakemake.input.dictionaries, "dictionaries"), language)
    words = words_to_embed(rows, language)
    save_vectors(snakemake.output.vectors, words, partial(embed_words, DEFAULT_ENCODER))

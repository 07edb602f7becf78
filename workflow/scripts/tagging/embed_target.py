"""The projected verses and the test set to the encoder's vectors."""

from typing import Any

from lexweave.alignment.graph.selection import load_verses
from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.tagging.bert_tagger import load_encoder, save_vectors
from lexweave.tagging.flair_tagger import set_up_flair
from lexweave.tagging.tagged import Tagged
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = snakemake.input
    set_up_flair(pick_device(snakemake.resources.gpu, snakemake.threads))
    verses = Text.of_edition(files.edition, load_verses(files.verses))
    encoder = load_encoder(snakemake.params.encoder, fine_tune=False)
    save_vectors(snakemake.output.vectors, encoder, verses, Tagged.load(files.test).text)

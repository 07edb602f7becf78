"""An edition and its votes to weave's tagger and its tags for the test set."""

from typing import Any

from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.training import Settings
from lexweave.tagging.weave.stored_votes import usable_votes
from lexweave.tagging.weave.tagger import Tagger

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    pick_device(0, snakemake.threads)
    text, votes = usable_votes(files.edition, files.usable, files.votes)
    treebanks = as_tagged(read_treebanks(params.treebanks))
    settings = Settings.of(params.settings)
    tagger = Tagger.from_votes(text, votes, treebanks, settings, params.seed)
    tagger.save(snakemake.output.weights)
    predicted = tagger.tag_text(Tagged.load(files.test).text)
    predicted.save(snakemake.output.predicted, training_verses=len(text.ids))

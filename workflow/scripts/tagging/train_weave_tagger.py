"""An edition and its votes to weave's tagger and its tags for the test set."""

from typing import Any

from lexweave.alignment.graph.selection import load_verses
from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.storage import tensors
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.training import Settings
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    pick_device(0, snakemake.threads)
    edition = Text.of_edition(files.edition)
    usable = edition.ids.searchsorted(load_verses(files.usable))
    votes = tensors.read(files.votes, "votes")[0]["votes"][edition.places(usable)]
    treebanks = as_tagged(read_treebanks(params.treebanks))
    settings = Settings.of(params.settings)
    tagger = Tagger.from_votes(edition.take(usable), votes, treebanks, settings, params.seed)
    tagger.save(snakemake.output.weights)
    predicted = tagger.tag_text(Tagged.load(files.test).text)
    predicted.save(snakemake.output.predicted, training_verses=len(usable))

"""A target's votes to the accuracy of its taggers."""

from typing import Any

from lexweave.devices import pick_device
from lexweave.evaluation.tagger_trials import tagger_trials
from lexweave.evaluation.tagging_benchmark import COLUMNS
from lexweave.pipeline.jobs import job
from lexweave.storage.files import write_tsv
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.stored_votes import usable_votes

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    pick_device(0, snakemake.threads)
    text, votes = usable_votes(files.edition, files.usable, files.votes)
    treebanks, train = (as_tagged(read_treebanks(p)) for p in (params.treebanks, params.train))
    trials = tagger_trials(text, votes, treebanks, train, Tagged.load(files.test), params.seed)
    rows = [{"set": params.test_set, "language": params.language, **row} for row in trials]
    write_tsv(snakemake.output.rows, COLUMNS, rows)

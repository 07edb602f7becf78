"""A projected corpus to the paper's tagger and its tags for the test set."""

from pathlib import Path
from typing import Any

from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.storage.checkpoint import Checkpoint
from lexweave.tagging import bert_tagger as bert
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.flair_tagger import set_up_flair
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.training import Schedule

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params = snakemake.input, snakemake.params
    set_up_flair(pick_device(snakemake.resources.gpu, snakemake.threads))
    projected, test = as_tagged(read_treebanks([files.conllu])), Tagged.load(files.test).text
    stored = bert.load_vectors(files.vectors, projected.text) if files.vectors else (None, None)
    checkpoint = Checkpoint.of(
        Path(params.checkpoint, "checkpoint.safetensors"), files, dict(params.items())
    )
    schedule = Schedule(**params.schedule)
    tagger = bert.train_bert_tagger(
        projected, stored[0], params.encoder, params.width, schedule, params.seed, checkpoint
    )
    bert.save_bert_tagger(snakemake.output.weights, tagger, params.encoder)
    predicted = Tagged(test, bert.tag(tagger, test, stored[1]))
    predicted.save(snakemake.output.predicted, training_verses=len(projected.text.ids))
    checkpoint.path.unlink(missing_ok=True)

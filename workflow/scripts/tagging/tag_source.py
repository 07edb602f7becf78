"""Treebanks and an edition to a source tagger and the edition's tags."""

from pathlib import Path
from typing import Any

from lexweave.devices import pick_device
from lexweave.evaluation.tagging_table import SOURCE_COLUMNS, source_row
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.files import write_tsv
from lexweave.tagging import source
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.training import Schedule
from lexweave.tagging.splitter import Splitter
from lexweave.tagging.tagged import Tagged
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    pick_device(0, snakemake.threads)
    fetch(params.pinned)
    treebank, test = read_treebanks(params.train), as_tagged(read_treebanks(params.test))
    Path(output.tagger).mkdir()
    if params.pretrained:
        tagger = source.load_pretrained(params.pretrained)
    else:
        width, schedule = params.settings["width"], Schedule(**params.settings["schedule"])
        tagger = source.train_source_tagger(as_tagged(treebank), width, schedule, params.seed)
        source.save_source_tagger(Path(output.tagger, "weights.safetensors"), tagger)

    edition = Text.of_edition(snakemake.input.edition)
    words, heads = Splitter(treebank).split_text(edition)
    Tagged(edition, source.tag(tagger, words)[heads]).save(output.tags)
    right = source.tag(tagger, test.text) == test.tags
    row = source_row(snakemake.wildcards.source, params.pretrained, treebank, right)
    write_tsv(output.summary, SOURCE_COLUMNS, [row])

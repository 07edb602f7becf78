"""Treebanks and an edition to the edition's tags, and their tagger's accuracy."""

from typing import Any

from lexweave.devices import pick_device
from lexweave.evaluation.tagging_table import SOURCE_COLUMNS, source_row
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.files import write_tsv
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.source import pretrained_tagger, tag_edition, train_source_tagger
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.training import Settings
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    device = pick_device(0, snakemake.threads)
    fetch(params.pinned)
    treebank, test = read_treebanks(params.train), as_tagged(read_treebanks(params.test))
    if params.pretrained:
        tag = pretrained_tagger(params.pretrained, device)
    else:
        settings = Settings.of(params.settings)
        tag = train_source_tagger(as_tagged(treebank), settings, params.seed).tag

    edition = Text.of_edition(snakemake.input.edition)
    Tagged(edition, tag_edition(tag, treebank, edition)).save(output.tags)
    right = tag(test.text) == test.tags
    row = source_row(snakemake.wildcards.source, params.pretrained, treebank, right)
    write_tsv(output.summary, SOURCE_COLUMNS, [row])

"""Treebanks and an edition to the edition's tags, and their tagger's accuracy."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lexweave.devices import pick_device
from lexweave.evaluation.tagging_table import SOURCE_COLUMNS, source_row
from lexweave.pipeline.jobs import job
from lexweave.ragged import Array
from lexweave.storage.downloads import fetch
from lexweave.storage.files import write_tsv
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.source import tag_edition, train_source_tagger
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.training import Settings
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, output = snakemake.params, snakemake.output
    device = pick_device(0, snakemake.threads)
    fetch(params.pinned)
    treebank, test = read_treebanks(params.train), as_tagged(read_treebanks(params.test))
    tag: Callable[[Text], Array]
    if params.pretrained:
        from lexweave.tagging import flair_tagger

        flair_tagger.set_up_flair(device)
        tag = partial(flair_tagger.tag_with_flair, flair_tagger.load_pretrained(params.pretrained))
    else:
        settings = Settings.of(params.settings)
        tag = train_source_tagger(as_tagged(treebank), settings, params.seed).tag

    edition = Text.of_edition(snakemake.input.edition)
    Tagged(edition, tag_edition(tag, treebank, edition)).save(output.tags)
    right = tag(test.text) == test.tags
    row = source_row(snakemake.wildcards.source, params.pretrained, treebank, right)
    write_tsv(output.summary, SOURCE_COLUMNS, [row])

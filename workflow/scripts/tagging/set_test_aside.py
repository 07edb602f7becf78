"""A treebank and an edition to the test set and the verses that may be trained on."""

from typing import Any

from lexweave.alignment.graph.selection import save_verses
from lexweave.errors import UserError
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.tagging.conllu import as_tagged, read_treebanks
from lexweave.tagging.leak import check_held_out, find_overlap
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    fetch(snakemake.params.pinned)
    edition = Text.of_edition(snakemake.input.edition)
    test = as_tagged(read_treebanks(snakemake.params.test))
    for source, paths in snakemake.params.treebanks.items():
        check_held_out(test.text, f"the source {source}", as_tagged(read_treebanks(paths)).text)
    leaking, in_corpus = find_overlap(edition, test.text)
    if leaking.all():
        raise UserError(f"every verse of {snakemake.wildcards.target} is in its test set")
    test.save(snakemake.output.test, in_corpus=in_corpus.tolist(), left_out=int(leaking.sum()))
    save_verses(snakemake.output.usable, edition.ids[~leaking])

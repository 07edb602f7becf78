"""One shard to its lines of links, scores and tokens."""

from contextlib import ExitStack
from typing import Any

from lexweave.alignment.weave.aligner import Aligner
from lexweave.alignment.weave.stored_corpus import StoredCorpus
from lexweave.links import export
from lexweave.links.columns import encoded, lines
from lexweave.pipeline.jobs import job
from lexweave.storage.files import replacing

snakemake: Any

with job(snakemake.log[0], snakemake.output), ExitStack() as stack:
    wildcards, aligner = snakemake.wildcards, Aligner(snakemake.input.aligner)
    blocks = StoredCorpus(snakemake.input.corpus).shard(int(wildcards.shard), int(wildcards.shards))
    files = {
        kind: stack.enter_context(stack.enter_context(replacing(path)).open("wb"))
        for kind, path in snakemake.output.items()
    }
    for block, found in aligner.stream(blocks, cores=snakemake.threads):
        links, ids = export.in_reading_order(found), encoded([*map(str, found.verses + 1)])
        files["links"].write(lines([export.pharaoh_column(links)]))
        files["scores"].write(lines([export.scores_column(links)]))
        files["tokens"].write(lines([ids, *map(export.tokens_column, block.values()), ids, ids]))

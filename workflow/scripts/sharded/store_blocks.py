"""Line-parallel text to blocks of numbered tokens, in constant memory."""

from collections.abc import Iterator
from typing import Any

from lexweave.alignment.weave.corpus import Block, Reader
from lexweave.alignment.weave.stored_corpus import save_corpus
from lexweave.errors import UserError
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.text.parallel_text import ParallelText, ReadOptions, open_parallel
from lexweave.text.subwords import scheme_of

snakemake: Any


def blocks_of(parallel: ParallelText, tokenisers: dict[str, str]) -> Iterator[Block]:
    reader = Reader(tokenisers)
    for rows in parallel.blocks():
        for name in tokenisers:
            if not reader.rows and (scheme := scheme_of(rows.sentences[name])):
                raise UserError(f"{name} is in subwords ({scheme}); `sharded` needs whole words")
        yield reader.block({name: rows.sentences[name] for name in tokenisers})
    reader.note_overlong()


with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    parallel = open_parallel(
        params.files, params.pair, ReadOptions(by_position=True, **params.read)
    )
    if parallel.has_ids:
        raise UserError(
            f"the lines of {params.pair[0]} have ids; `sharded` is for texts that go line by line"
        )
    tokenisers = {name: parallel.tokenisers[name] for name in params.pair}
    save_corpus(snakemake.output.corpus, blocks_of(parallel, tokenisers), tokenisers)

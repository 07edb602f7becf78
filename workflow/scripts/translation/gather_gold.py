"""A task's gold files to its gold sets."""

from typing import Any

from lexweave.dictionaries.names import language_pair
from lexweave.pipeline.jobs import job
from lexweave.storage.downloads import fetch
from lexweave.storage.frames import read_frame
from lexweave.translation.gold import held_out_gold, outside_gold, save_gold

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    fetch(params.pinned)
    rows = read_frame(snakemake.input.dictionaries, "dictionaries")
    pair = language_pair(params.pair)
    outside = (
        outside_gold(path, settings, rows, pair)
        for path, settings in zip(params.paths, params.settings, strict=True)
    )
    save_gold(snakemake.output.gold, [*held_out_gold(params.graph, rows, pair), *outside])

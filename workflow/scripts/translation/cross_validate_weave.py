"""weave's ranked candidates and the pair's own dictionary to weave-cv's."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.gold import held_out_dictionary
from lexweave.translation.inferred import save_inferred
from lexweave.translation.weave.folds import cross_validate

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    ranked = read_frame(snakemake.input.ranked, "ranked")
    gold = held_out_dictionary(snakemake.input.gold, "weave-cv")
    pairs = cross_validate(ranked, gold, snakemake.params.seed)
    save_inferred(snakemake.output.inferred, {"weave-cv": pairs})

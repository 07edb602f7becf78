"""Candidates and the pair's own dictionary to each classifier's choices."""

from typing import Any

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.classifiers import cross_validate
from lexweave.translation.gold import held_out_dictionary
from lexweave.translation.inferred import save_inferred

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    candidates = read_frame(snakemake.input.candidates, "candidates")
    gold = held_out_dictionary(snakemake.input.gold, "translation.nuig.pair")
    save_inferred(
        snakemake.output.inferred, cross_validate(candidates, gold, snakemake.params.seed)
    )

"""Candidates to the same with the NMT model's scores."""

from typing import Any

from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame, write_frame
from lexweave.translation.nmt.model import Translator
from lexweave.translation.nmt.score import score_both_ways

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    model = Translator.load(snakemake.input.weights).to(pick_device(0, snakemake.threads))
    pairs = read_frame(snakemake.input.candidates, "candidates")
    scored = score_both_ways(model, pairs, pairs.attrs["pair"])
    write_frame(snakemake.output.candidates, "candidates", scored)

"""Sentence pairs to the NMT model's weights."""

from pathlib import Path
from typing import Any

from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.storage.checkpoint import Checkpoint
from lexweave.translation.nmt.model import Shape
from lexweave.translation.nmt.subwords import Bitext
from lexweave.translation.nmt.train import Schedule, train

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    device = pick_device(snakemake.resources.gpu, snakemake.threads)
    checkpoint = Checkpoint.of(
        Path(params.checkpoint, "checkpoint.safetensors"), snakemake.input, dict(params.items())
    )
    shape, schedule = Shape(**params.shape), Schedule(**params.schedule)
    model = train(
        Bitext.load(snakemake.input.bitext), shape, schedule, params.seed, device, checkpoint
    )
    model.save(snakemake.output.weights)
    checkpoint.path.unlink(missing_ok=True)

"""A task's graph and monolingual text to the NUIG system's candidates."""

from typing import Any

import numpy as np

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import write_frame
from lexweave.translation.distance import candidates
from lexweave.translation.oneta import oneta
from lexweave.translation.task import load_task
from lexweave.translation.texts import load_texts

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, task = snakemake.params, load_task(snakemake.input.dictionaries)
    texts = load_texts(
        snakemake.input.texts, snakemake.input.editions, params.languages.values(), only=task.pair
    )
    pairs, distance, keys = candidates(task)
    frame = task.frame(pairs).assign(
        distance=distance,
        connections=np.log(keys),
        oneta=oneta(task, pairs, texts, params.dense_topics),
    )
    write_frame(snakemake.output.candidates, "candidates", frame, pair=task.pair)

"""A task's graph and the lexicon to weave's dictionaries."""

from typing import Any

import pandas as pd

from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame, write_frame
from lexweave.translation.inferred import save_inferred
from lexweave.translation.task import load_task
from lexweave.translation.weave.folds import fold_table
from lexweave.translation.weave.infer import infer

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params, lexicon = snakemake.params, snakemake.input.lexicon
    task = load_task(snakemake.input.dictionaries)
    methods = infer(
        task,
        read_frame(lexicon, "lexicon") if lexicon else None,
        direct=params.direct,
        ablate=params.ablate,
        cores=snakemake.threads,
        seed=params.seed,
        **params.settings,
    )
    save_inferred(snakemake.output.inferred, {name: pairs for name, (pairs, _) in methods.items()})
    pairs, candidates = methods["weave"]
    ranked = fold_table(task, candidates, pairs) if params.folds else pd.DataFrame()
    write_frame(snakemake.output.ranked, "ranked", ranked)

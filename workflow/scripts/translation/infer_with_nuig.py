"""Two pairs' candidates and one's dictionary to the NUIG system's dictionary of the other."""

from typing import Any

from lexweave.errors import UserError
from lexweave.pipeline.jobs import job
from lexweave.storage.frames import read_frame
from lexweave.translation.classifiers import transfer
from lexweave.translation.gold import held_out_dictionary, load_gold
from lexweave.translation.inferred import save_inferred

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files = snakemake.input
    if any(gold.held_out for gold in load_gold(files.task_gold)):
        raise UserError(
            "nuig cannot infer a pair whose dictionary is in the graph that it learns on"
        )
    training, candidates = (
        read_frame(path, "candidates") for path in (*files.training, files.candidates)
    )
    gold = held_out_dictionary(files.gold[0], "translation.nuig.pair")
    pairs = transfer(training, gold, candidates, snakemake.params.seed)
    save_inferred(snakemake.output.inferred, {"nuig": pairs})

"""Run one of weave's methods on a gold set."""

from typing import Any

from lexweave.evaluation.benchmark_trials import load_test_set
from lexweave.evaluation.benchmark_weave import run_weave
from lexweave.evaluation.gold_sets import load_gold_set
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    trial, data_dir = snakemake.params.trial, snakemake.params.data_dir
    text = load_test_set(data_dir, trial["gold_set"], trial["training_pairs"])
    rows = sorted(text.gold)
    held_back, scored = rows[: trial["held_back"]], rows[trial["held_back"] :]
    taught = {}
    if trial["taught_by"] == "dev":
        taught = load_gold_set(data_dir, f"{trial['gold_set']}-dev").gold
    elif trial["taught_by"]:
        taught = {row: text.gold[row] for row in held_back}
    run_weave(text, trial["method"], scored, taught, trial["batch"]).save(snakemake.output.links)

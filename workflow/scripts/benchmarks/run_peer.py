"""Run another aligner on a gold set."""

from typing import Any

from lexweave.evaluation.benchmark_peers import PEERS
from lexweave.evaluation.benchmark_trials import load_test_set
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    trial = snakemake.params.trial
    text = load_test_set(snakemake.params.data_dir, trial["gold_set"], trial["training_pairs"])
    PEERS[trial["method"]](text).save(snakemake.output.links)

"""Graphs, gold and candidates to Table 1 and Figures 1 to 3."""

from typing import Any

from lexweave.evaluation.distance_table import distance_rows, gold_by_distance
from lexweave.pipeline.jobs import job
from lexweave.report.figures import translation as figures
from lexweave.report.tables import write_table
from lexweave.storage.frames import read_frame
from lexweave.translation.gold import held_out_dictionary
from lexweave.translation.task import load_task

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params, output = snakemake.input, snakemake.params, snakemake.output
    gold = held_out_dictionary(files.gold[0], "translation.nuig.pair")
    rows = distance_rows(load_task(files.rest[0]), gold, params.published)
    write_table(output.tsv, output.markdown, list(rows[0]), rows)
    figures.draw_languages(output.languages, params.tasks)
    figures.draw_features(output.features, read_frame(files.candidates[0], "candidates"), gold)
    figures.draw_distances(output.distances, gold_by_distance(params.tasks))

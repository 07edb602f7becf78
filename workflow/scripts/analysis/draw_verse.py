"""One verse's graph to Figure 1."""

from typing import Any

from lexweave.alignment.graph.explore import verse_graph
from lexweave.alignment.graph.selection import load_verses
from lexweave.pipeline.jobs import job
from lexweave.report.figures.alignment import draw_verse

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    verse = params.verse or load_verses(snakemake.input.verses)[0]
    draw_verse(snakemake.output.figure, verse_graph(params.results, verse), params.editions)

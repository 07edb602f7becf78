"""One verse's graph to Figure 1."""

from typing import Any

from lexweave.figures.alignment import draw_verse
from lexweave.graph.explore import verse_graph
from lexweave.graph.selection import load_verses
from lexweave.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    params = snakemake.params
    verse = params.verse or load_verses(snakemake.input.verses)[0]
    draw_verse(snakemake.output.figure, verse_graph(params.results, verse), params.editions)

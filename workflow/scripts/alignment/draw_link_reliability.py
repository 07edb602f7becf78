"""weave's links and the gold to a reliability plot for each pair."""

from collections import defaultdict
from typing import Any

from lexweave.links.gold import load_gold
from lexweave.links.links import Links
from lexweave.links.metrics import confidences
from lexweave.pipeline.jobs import job
from lexweave.report.figures.reliability import draw_reliabilities

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    panels: dict[str, dict[str, Any]] = defaultdict(dict)
    for (pair, method, used), gold, links in snakemake.params.cases:
        name = method if used == "none" else f"{method}, {used}"
        panels[pair][name] = confidences(Links.load(links), list(load_gold(gold)))
    draw_reliabilities(snakemake.output.figure, panels)

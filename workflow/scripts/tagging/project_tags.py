"""Source tags and links to a projected corpus."""

from typing import Any

from lexweave.alignment.decode import links_between
from lexweave.alignment.graph.selection import load_verses
from lexweave.pipeline.jobs import job
from lexweave.tagging.conllu import write_conllu
from lexweave.tagging.project import project
from lexweave.tagging.tagged import Tagged
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params, target = snakemake.input, snakemake.params, snakemake.wildcards.target
    text = Text.of_edition(files.edition, load_verses(files.verses))
    links = [
        links_between((target, source), path, files.scores, params.aligner, params.alpha)
        for source, path in zip(params.sources, files.bilingual, strict=True)
    ]
    write_conllu(snakemake.output.conllu, project(text, [*map(Tagged.load, files.tags)], links))

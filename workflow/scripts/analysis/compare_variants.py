"""The scores of the GNN's variants to Table 3 and Figure 3."""

from typing import Any

from lexweave.alignment.graph.selection import load_verses
from lexweave.evaluation.variants import ablation_rows, score_variants, size_rows
from lexweave.pipeline.jobs import job
from lexweave.report.figures.alignment import draw_f1
from lexweave.report.tables import write_table

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    files, params, output = snakemake.input, snakemake.params, snakemake.output
    verses = load_verses(files.verses)
    f1 = score_variants(params.pairs, params.bilingual, params.scores, verses, params.alpha)
    ablations = ablation_rows(f1, params.published)
    write_table(output.tsv, output.markdown, list(ablations[0]), ablations)
    sizes = size_rows(f1, len(load_verses(files.training)))
    write_table(output.sizes_tsv, output.sizes_markdown, list(sizes[0]), sizes)
    draw_f1(output.sizes, sizes, "training_verses", "verses trained on")

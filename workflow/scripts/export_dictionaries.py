"""A task's scored pairs to text files."""

from typing import Any

from lexweave.evaluation.submissions import write_dictionaries
from lexweave.logs import logged_to
from lexweave.translation.inferred import load_inferred

snakemake: Any

with logged_to(snakemake.log[0]):
    inferred = load_inferred(snakemake.input.inferred)
    write_dictionaries(snakemake.output.folder, inferred, snakemake.params.methods)

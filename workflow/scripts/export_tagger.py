"""weave's tagger to a copy for the user, and the tagged edition."""

from typing import Any

from lexweave.jobs import job
from lexweave.tagging.conllu import write_conllu
from lexweave.tagging.text import Text
from lexweave.tagging.weave.model import Tagger
from lexweave.training.device import pick_device

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    tagger = Tagger.load(snakemake.input.weights)
    write_conllu(snakemake.output.conllu, tagger.tag_text(Text.of_edition(snakemake.input.edition)))
    tagger.save(snakemake.output.tagger)

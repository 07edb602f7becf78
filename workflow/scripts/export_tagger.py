"""weave's tagger to a copy for the user, and the tagged edition."""

from typing import Any

from lexweave.corpus.listing import Listing
from lexweave.jobs import job
from lexweave.tagging.conllu import write_conllu
from lexweave.tagging.text import Text
from lexweave.tagging.weave.model import Tagger
from lexweave.training.device import pick_device

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    tagger = Tagger.load(snakemake.input.weights)
    if snakemake.input.listings:
        listing = Listing.load(snakemake.input.listings[0])
        text = Text.of(listing.tokens, listing.names)
        text = text.take(text.words.lengths.nonzero()[0])
    else:
        text = Text.of_edition(snakemake.input.edition)
    write_conllu(snakemake.output.conllu, tagger.tag_text(text))
    tagger.save(snakemake.output.tagger)

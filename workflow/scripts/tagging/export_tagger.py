"""weave's tagger to a copy for the user, and the tagged edition."""

from typing import Any

from lexweave.devices import pick_device
from lexweave.pipeline.jobs import job
from lexweave.tagging.conllu import write_conllu
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.listing import Listing
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    tagger = Tagger.load(snakemake.input.weights)
    if snakemake.input.listings:
        listing = Listing.load(snakemake.input.listings[0])
        text = Text.of(listing.tokens, listing.names)
        text = text.take(text.tokens.lengths.nonzero()[0])
    else:
        text = Text.of_edition(snakemake.input.edition)
    write_conllu(snakemake.output.conllu, tagger.tag_text(text))
    tagger.save(snakemake.output.tagger)

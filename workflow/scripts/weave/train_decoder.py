"""Gold sets and Bibles to the weights of a shipped decoder."""

from typing import Any

from lexweave.alignment.weave.decoder.sources import BIBLES, CALIBRATION_SETS, SET_SHARES
from lexweave.alignment.weave.encoder import load_encoder
from lexweave.alignment.weave.model import DEFAULT_ENCODER
from lexweave.devices import pick_device
from lexweave.evaluation.decoder_recipe import make_decoder
from lexweave.evaluation.gold_sets import load_gold_set
from lexweave.pipeline.jobs import job
from lexweave.storage import tensors
from lexweave.text.numbered import Text

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    params, with_encoder = snakemake.params, snakemake.wildcards.decoder == "encoder"
    sets = {name: load_gold_set(params.data_dir, name) for name in (*SET_SHARES, *CALIBRATION_SETS)}
    bibles = dict(zip(BIBLES, map(Text.of_edition, snakemake.input.bibles), strict=True))
    similarities = load_encoder(DEFAULT_ENCODER).similarities if with_encoder else None
    decoder = make_decoder(sets, bibles, similarities, params.seed)
    tensors.write(snakemake.output.weights, "decoder", decoder.weights)

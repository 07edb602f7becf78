"""Gold links to an aligner that follows their style, and to the pair's links."""

from typing import Any

import numpy as np

from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.learned import protocols
from lexweave.alignment.weave.model_file import save_model
from lexweave.alignment.weave.stored_pair import StoredPair
from lexweave.devices import pick_device
from lexweave.links.gold import load_gold
from lexweave.pipeline.jobs import job

snakemake: Any


def untaught(stored: StoredPair) -> protocols.Untaught:
    return protocols.Untaught(stored.model(METHODS[snakemake.wildcards.method]), stored.texts)


with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    plan, seed = snakemake.params.plan, snakemake.params.seed
    stored = StoredPair(**plan["pair"])
    pair = untaught(stored)
    verses = np.intersect1d(load_verses(snakemake.input.verses), stored.shared_ids)
    scored = [line for path in plan["gold"] for line in load_gold(path)]
    if plan["others"]:
        others = [
            (untaught(StoredPair(**files)), [*load_gold(gold)]) for files, gold in plan["others"]
        ]
        model = protocols.from_other_pairs(pair.model, others, seed)
        links = model.links(pair.block(verses))
    elif plan["train"]:
        gold = protocols.shuffled([*load_gold(plan["train"])], seed, without=scored)
        model = protocols.from_same_pair(pair, gold[: plan["verses"]], seed)
        links = model.links(pair.block(verses))
    else:
        model, links = protocols.cross_validated(pair, scored, plan["verses"], verses, seed)
    save_model(snakemake.output.aligner, model)
    links.save(snakemake.output.links)

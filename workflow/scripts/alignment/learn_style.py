"""Gold links to a scorer, and to the pair's links in their style."""

from typing import Any

from lexweave.alignment.graph.selection import load_verses
from lexweave.alignment.weave.learned import settings
from lexweave.alignment.weave.pair import Pair
from lexweave.devices import pick_device
from lexweave.links.gold import load_gold
from lexweave.pipeline.jobs import job

snakemake: Any

with job(snakemake.log[0], snakemake.output):
    pick_device(0, snakemake.threads)
    plan, seed = snakemake.params.plan, snakemake.params.seed
    pair, verses = Pair.load(**plan["pair"]), load_verses(snakemake.input.verses)
    scored = [line for path in plan["gold"] for line in load_gold(path)]
    if plan["others"]:
        others = [(Pair.load(**other), [*load_gold(path)]) for other, path in plan["others"]]
        scorer = settings.from_other_pairs(others, seed)
        links = pair.links(scorer.links, verses)
    elif plan["train"]:
        gold = settings.shuffled([*load_gold(plan["train"])], seed, without=scored)
        scorer = settings.from_own_pair(pair, gold[: plan["verses"]], seed)
        links = pair.links(scorer.links, verses)
    else:
        scorer, links = settings.cross_validated(pair, scored, plan["verses"], verses, seed)
    scorer.save(snakemake.output.scorer)
    links.save(snakemake.output.links)

"""On dev sets, against eflomal."""

from lexweave import Aligner
from lexweave.evaluation.benchmark_peers import run_eflomal
from lexweave.evaluation.gold_sets import load_gold_set
from lexweave.links.metrics import measure


def test_the_decoder_beats_the_tight_style_which_beats_eflomal(data):
    gold_set = load_gold_set(data, "xlwa-et-dev")
    texts = {"eng": gold_set.first, "est": gold_set.second}

    def error(links):
        return measure((set(links[row]), *gold) for row, gold in gold_set.gold.items()).aer

    decoded, tight = (
        error([[link[:2] for link in found.links] for found in aligner.align(texts)])
        for aligner in (Aligner.fit(texts), Aligner.fit(texts, method="weave-tight"))
    )
    assert decoded < tight < error(run_eflomal(gold_set).links["eflomal-gdfa"]) - 0.05

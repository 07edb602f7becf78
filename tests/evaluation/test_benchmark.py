import random

import pytest

from lexweave.evaluation.benchmark_peers import PEERS
from lexweave.evaluation.benchmark_table import benchmark_rows
from lexweave.evaluation.benchmark_trials import Outcome
from lexweave.evaluation.gold_sets import XLWA_LANGUAGES, GoldSet
from lexweave.links.gold import GoldSentence
from lexweave.links.metrics import measure
from lexweave.pipeline.benchmarks import Trial


def test_the_table_has_each_pair_their_unweighted_mean_and_published_figures(write, tmp_path):
    """Pair n has n + 1 test sentences, and only the first pair's links are right."""
    trials = []
    for number, code in enumerate(XLWA_LANGUAGES):
        for split, lines in (("test", number + 1), ("dev", 1), ("train", 1)):
            write("a b\tc d\t0-0 1-1\n" * lines, f"SapienzaNLP/XL-WA/data/{code}/{split}.tsv")
        links = dict.fromkeys(range(number + 1), ((0, 0), (1, 0 if number else 1)))
        Outcome({"peer": links}, 9, 1.0).save(path := tmp_path / code)
        trials.append((Trial(f"xlwa-{code}", "peer")._asdict(), path))
    published = [
        {"subject": subject, "method": "other", "value": "0.3", "source": "a paper"}
        for subject in ("xlwa mean", "roen ron-eng")
    ]
    rows = benchmark_rows(tmp_path, trials, published)
    assert [(row["pair"], row["method"], row["aer"], row["source"]) for row in rows[:4]] == [
        ("mean", "peer", "0.4500", "measured"),
        ("mean", "other (published)", "0.3", "a paper"),
        ("eng-bul", "peer", "0.0000", "measured"),
        ("eng-dan", "peer", "0.5000", "measured"),
    ]
    assert (len(rows), rows[0]["scored"], rows[0]["aer_high"]) == (12, 55, "0.4500")
    assert "mean" not in {row["pair"] for row in benchmark_rows(tmp_path, trials[1:], published)}


@pytest.mark.parametrize("peer", ["fast_align", "eflomal"])
def test_a_peer_s_links_index_the_given_tokens_first_side_first(peer):
    """The second side opens with a token that both tools would take for a space."""
    draw = random.Random(0)
    numbers = [draw.sample(range(12), 3) for _ in range(60)]
    first = [[f"a{n}" for n in sentence] for sentence in numbers]
    second = [["\u3000", *(f"b{n}" for n in sentence)] for sentence in numbers]
    sure = {(0, 1), (1, 2), (2, 3)}
    gold = dict.fromkeys(range(20), GoldSentence(sure, sure))
    outcome = PEERS[peer](GoldSet("made", "aaa-bbb", "test", first, second, gold, None))
    for links in outcome.links.values():
        assert measure((list(links[row]), sure, sure) for row in gold).recall > 0.9

from dataclasses import replace

import numpy as np
import pytest
import torch

from lexweave.alignment.weave.learned import settings
from lexweave.alignment.weave.learned.batches import batches
from lexweave.alignment.weave.learned.examples import Answer, examples_from
from lexweave.alignment.weave.learned.memory import Memory
from lexweave.alignment.weave.learned.network import Network
from lexweave.alignment.weave.learned.scorer import Recipe, Scorer
from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.styles import STYLES
from lexweave.errors import UserError
from lexweave.links.metrics import score_links
from samples import editions_of, gold_of, made_up_languages

LANGUAGES = made_up_languages(0, "abcd", articles="ac")
GOLD = gold_of(LANGUAGES["a"], LANGUAGES["b"], without=["la"])


@pytest.fixture(scope="module")
def pair():
    return Pair.trained("ab", editions_of(LANGUAGES))


@pytest.fixture(autouse=True)
def one_network(monkeypatch):
    monkeypatch.setattr(Recipe, "for_gold", lambda verses: Recipe(1, 15, 1000, 0.2))


def f1(links):
    return score_links(links.by_verse(), GOLD[40:]).f1


def test_a_style_that_leaves_articles_out_is_learnt_and_stored(pair, tmp_path):
    scorer = settings.from_own_pair(pair, GOLD[:40], seed=0)
    links = pair.links(scorer.links)
    assert f1(links) > 0.95 > 0.9 > f1(pair.links(STYLES["tight"].links))
    scorer.save(tmp_path / "scorer")
    assert pair.links(Scorer.load(tmp_path / "scorer").links).by_verse() == links.by_verse()
    again = settings.from_own_pair(pair, GOLD[:40], seed=0)
    assert np.array_equal(pair.links(again.links).confidence.values, links.confidence.values)


def test_the_style_of_another_pair_carries_over(pair):
    other = Pair.trained("cd", editions_of(LANGUAGES))
    gold = gold_of(LANGUAGES["c"], LANGUAGES["d"], without=["la"])[:40]
    assert f1(pair.links(settings.from_other_pairs([(other, gold)], seed=0).links)) > 0.93


def test_in_folds_no_verse_is_aligned_by_a_scorer_that_saw_it(pair, monkeypatch):
    class Spy:
        def __init__(self, pair, gold, seed):
            self.seen = {line.verse for line in gold}
            assert len(self.seen) == 20

        def links(self, evidence):
            assert not self.seen & set(evidence.grid.verses)
            return STYLES["tight"].links(evidence)

    monkeypatch.setattr(settings, "from_own_pair", Spy)
    verses = np.array([line.verse for line in GOLD[:50]])
    assert settings.cross_validated(pair, GOLD[:50], 20, verses, 0)[1].verses.tolist() == [*verses]
    with pytest.raises(UserError, match="needs `train`, or 40 gold verses"):
        settings.cross_validated(pair, GOLD[:39], 20, verses, 0)


def test_scored_verses_are_never_learnt_from(pair):
    assert sorted(settings.shuffled(GOLD[:9], 0, without=GOLD[3:])) == GOLD[:3]
    with pytest.raises(UserError, match="no verse is left to learn a and b from"):
        settings.from_own_pair(pair, settings.shuffled(GOLD, 0, without=GOLD), 0)


def test_a_verse_gets_the_features_that_it_would_have_without_its_own_gold(pair):
    (whole,), (first,), (rest,) = (
        examples_from(pair, g) for g in (GOLD[:30], GOLD[:1], GOLD[1:30])
    )
    unanswered = replace(first, answers=np.full_like(first.answers, Answer.UNKNOWN))
    expected = Memory.of([rest]).features(unanswered)
    assert expected.any()
    assert np.array_equal(Memory.of([whole]).features(whole)[: len(expected)], expected)


@torch.no_grad()
def test_padding_changes_no_score(pair):
    (lesson,) = examples_from(pair, GOLD[:20])
    memory, found = Memory.of([lesson]), np.zeros((2, len(lesson.grid)))
    network = Network(memory).eval()
    for parameter in network.parameters():
        parameter.normal_(0, 0.1)
    for scores, size in zip(found, (1, 10_000), strict=True):
        for batch in batches(lesson, memory, size):
            scores[batch.places] = network(batch)[batch.real]
    assert found[0] == pytest.approx(found[1], abs=1e-4)

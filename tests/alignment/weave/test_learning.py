import logging
from dataclasses import replace

import numpy as np
import pytest
import torch

from lexweave import Aligner, UserError
from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.learned import protocols, teaching
from lexweave.alignment.weave.learned.batches import batches
from lexweave.alignment.weave.learned.examples import Answer
from lexweave.alignment.weave.learned.memory import Memory, look_up
from lexweave.alignment.weave.learned.network import Network
from lexweave.links.calibration import calibration_error
from lexweave.links.metrics import score_links
from samples import editions_of, f1_of, gold_of, made_up_languages, sentences_of

LANGUAGES = made_up_languages(0, "abcd", articles="ac")
TEXTS = sentences_of(LANGUAGES, "ab")
GOLD = gold_of(LANGUAGES["a"], LANGUAGES["b"], without=["la"])
VERSES = np.array([line.verse for line in GOLD])


def untaught_of(names):
    texts = {name: words.text for name, words in editions_of(LANGUAGES).items()}
    return protocols.Untaught(Aligner.fit(sentences_of(LANGUAGES, names)).model, texts)


@pytest.fixture(scope="module")
def untaught():
    return untaught_of("ab")


@pytest.fixture(autouse=True)
def one_network(monkeypatch):
    monkeypatch.setattr(teaching.Recipe, "for_gold", lambda _: teaching.Recipe(1, 4, 25, 1000, 0.2))


def pairs(found):
    return {link[:2] for link in found.links}


def test_a_style_that_leaves_articles_out_is_learnt_and_stored(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    aligner = Aligner.fit(TEXTS, gold=[line.sure for line in GOLD[:40]], complete=True)
    found, before = aligner.align(TEXTS), Aligner.fit(TEXTS).align(TEXTS)
    assert f1_of(found[40:], GOLD[40:]) > f1_of(before[40:], GOLD[40:]) + 0.04
    assert [*map(pairs, found[:40])] == [line.sure for line in GOLD[:40]]
    assert "what was learnt is kept" in caplog.text
    judged = [
        (link[2], link[:2] in line.possible)
        for sentence, line in zip(found[40:], GOLD[40:], strict=True)
        for link in sentence.links
    ]
    assert calibration_error(*np.array(judged).T) < 0.02
    aligner.save(tmp_path / "model")
    assert Aligner(tmp_path / "model").align(TEXTS) == found


def test_one_link_in_a_sentence_says_nothing_of_its_other_words():
    before = Aligner.fit(TEXTS).align(TEXTS)
    found = Aligner.fit(TEXTS, gold=dict.fromkeys(range(30), "0-3")).align(TEXTS)
    assert [*map(pairs, found[:30])] == [pairs(sentence) | {(0, 3)} for sentence in before[:30]]
    assert found[30:] == before[30:]


def test_the_decoder_is_kept_if_learning_does_not_help(monkeypatch):
    def spoilt(network, *_):
        torch.nn.init.constant_(network.out.bias, 20)
        return network

    monkeypatch.setattr(teaching, "_fit", spoilt)
    aligner = Aligner.fit(TEXTS, gold=[line.sure for line in GOLD[:20]])
    assert isinstance(aligner.model.linker, Decoder)


def test_the_style_of_another_pair_carries_over(untaught):
    gold = gold_of(LANGUAGES["c"], LANGUAGES["d"], without=["la"])[:40]
    taught = protocols.from_other_pairs(untaught.model, [(untaught_of("cd"), gold)], seed=0)
    before, after = (
        score_links(model.links(untaught.block(VERSES)).by_verse(), GOLD).f1
        for model in (untaught.model, taught)
    )
    assert after > before + 0.03


def test_in_folds_no_verse_is_aligned_by_a_model_that_saw_it(untaught, monkeypatch):
    class Spy:
        def __init__(self, _, gold, seed):
            self.seen = {line.verse for line in gold}
            assert len(self.seen) == 20

        def links(self, block):
            assert not self.seen & set(block["a"].ids)
            return untaught.model.links(block)

    monkeypatch.setattr(protocols, "from_same_pair", Spy)
    _, links = protocols.cross_validated(untaught, GOLD[:50], 20, VERSES[:50], 0)
    assert links.verses.tolist() == [*VERSES[:50]]
    with pytest.raises(UserError, match="needs `train`, or 40 gold verses"):
        protocols.cross_validated(untaught, GOLD[:39], 20, VERSES[:50], 0)


def test_scored_verses_are_never_learnt_from(untaught):
    assert sorted(protocols.shuffled(GOLD[:9], 0, without=GOLD[3:])) == GOLD[:3]
    with pytest.raises(UserError, match="no verse is left to learn a and b from"):
        protocols.from_same_pair(untaught, protocols.shuffled(GOLD, 0, without=GOLD), 0)


def example_of(untaught, gold):
    block, sentences, _ = untaught.annotated(gold)
    (example,) = teaching.examples_of(untaught.model, block, sentences, complete=True)
    return example


def test_a_verse_gets_the_features_that_it_would_have_without_its_own_gold(untaught):
    whole, first, rest = (example_of(untaught, g) for g in (GOLD[:30], GOLD[:1], GOLD[1:30]))
    unanswered = replace(first, answers=np.full_like(first.answers, Answer.UNKNOWN))
    expected = Memory.of([rest]).features(unanswered)
    assert expected.any()
    assert np.array_equal(Memory.of([whole]).features(whole)[: len(expected)], expected)


@torch.no_grad()
def test_padding_changes_no_score(untaught):
    example = example_of(untaught, GOLD[:20])
    memory, found = Memory.of([example]), np.zeros((2, len(example.grid)))
    network = Network(memory).eval()
    for parameter in network.parameters():
        parameter.normal_(0, 0.1)
    for scores, size in zip(found, (1, 10_000), strict=True):
        for batch in batches(example, memory, size):
            scores[batch.places] = network(batch)[batch.real]
    assert found[0] == pytest.approx(found[1], abs=1e-4)


def test_large_keys_that_differ_by_one_are_told_apart():
    keys = np.array([2**63, 2**63 + 1, 2**63 + 2], np.uint64)
    assert look_up(keys, keys[1:2]).tolist() == [1, 0, 1]

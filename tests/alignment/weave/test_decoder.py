import numpy as np
import pytest
import torch

from lexweave import Aligner
from lexweave.alignment.weave.corpus import Reader
from lexweave.alignment.weave.decoder import fitting, network, sources
from lexweave.alignment.weave.decoder.candidates import STEPS, Candidates
from lexweave.evaluation import decoder_recipe
from lexweave.evaluation.gold_sets import GOLD_SETS, GoldSet
from lexweave.links.gold import GoldSentence
from samples import gold_of, made_up_languages, sentences_of

LANGUAGES = made_up_languages(0, "ab", verses=60, articles="a")
TEXTS = sentences_of(LANGUAGES)


def candidates_of(texts):
    model = Aligner.fit(texts).model
    (evidence,) = model.evidence(Reader(model.tokenisers).block(texts))
    return Candidates.of(evidence), evidence.grid


def test_messages_and_their_gradients_are_those_of_dense_matrices():
    candidates, grid = candidates_of(TEXTS)
    row, i, j = (place[:, None] - place for place in grid.places(candidates.cells))
    near = [(row == 0) & (i == -down) & (j == -across) for down, across in STEPS]
    lines = [(row == 0) & (same == 0) & (other != 0) for same, other in ((i, j), (j, i))]
    torch.manual_seed(0)
    sent = torch.rand(len(row), network.MESSAGE, requires_grad=True)
    sums = [torch.tensor(matrix).float() @ sent for matrix in (*near, *lines)]
    expected = torch.hstack([*sums[:-2], *(total / (1 + total / 4) for total in sums[-2:])])
    found, weights = fitting._Deliver.apply(candidates.graph, sent), torch.rand_like(expected)
    assert torch.allclose(found, expected, atol=network.ACTIVATION_STEP)
    slopes = [torch.autograd.grad((x * weights).sum(), sent)[0] for x in (found, expected)]
    assert torch.allclose(*slopes, atol=0.02)


def test_swapped_candidates_are_those_of_the_other_order():
    (one, _), (other, _) = candidates_of(TEXTS), candidates_of(sentences_of(LANGUAGES, "ba"))
    assert one.swapped().features.mean(0) == pytest.approx(other.features.mean(0), abs=0.01)


def test_the_weights_come_from_training_sets_and_are_calibrated_in_other_languages():
    training, dev = (
        [GOLD_SETS[name] for name in names]
        for names in (sources.SET_SHARES, sources.CALIBRATION_SETS)
    )
    assert {source.use for source in training} == {"training"}
    assert {source.use for source in dev} == {"dev"}
    seen = {language for source in training for language in source.pair.split("-")}
    assert not seen & {source.pair.split("-")[1] for source in dev}


def test_the_recipe_learns_a_style(monkeypatch):
    gold = gold_of(*LANGUAGES.values(), without=["la"])
    links = {row: GoldSentence(*line[2:]) for row, line in enumerate(gold)}
    gold_set = GoldSet("czenali", "qaa-qab", "training", *TEXTS.values(), links, None)
    recipe = decoder_recipe.PLAIN._replace(schedule=fitting.Schedule(200, 2, 0.01, 0.1, 0.1))
    monkeypatch.setattr(decoder_recipe, "PLAIN", recipe)
    monkeypatch.setattr(decoder_recipe, "SET_SHARES", {"czenali": 1})
    monkeypatch.setattr(decoder_recipe, "CALIBRATION_SETS", ["czenali"])
    decoder = decoder_recipe.make_decoder({"czenali": gold_set}, {}, None, seed=0)
    judged = list(decoder_recipe.Judge(gold_set, None).whole())
    confidence = np.concatenate([decoder.calibrated(part.candidates, False) for part in judged])
    right = np.concatenate([part.answers > 0 for part in judged])
    assert confidence.mean() == pytest.approx(right.mean(), abs=0.03)
    assert ((confidence > 0.5) == right).mean() > max(right.mean(), 1 - right.mean()) + 0.15

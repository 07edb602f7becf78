import json
import shutil
from pathlib import Path

import pytest
import torch

from lexweave import Aligner, UserError
from lexweave.alignment.weave import corpus, trust
from lexweave.alignment.weave.quantising import quantise
from samples import ROOT, f1_of, gold_of, made_up_languages, sentences_of

LANGUAGES = made_up_languages(0, "abc", verses=400)
TEXTS, GOLD = sentences_of(LANGUAGES), gold_of(LANGUAGES["a"], LANGUAGES["b"])
STORED = Path(__file__).with_name("stored")


def rows(start, stop):
    return {name: sentences[start:stop] for name, sentences in TEXTS.items()}


@pytest.fixture(scope="module")
def aligner():
    return Aligner.fit(rows(0, 350))


def test_new_sentences_are_aligned_each_on_its_own(aligner):
    found = aligner.align(rows(350, 400))
    assert f1_of(found, GOLD[350:]) > 0.9
    assert [aligner.align(rows(row, row + 1))[0] for row in range(350, 400)] == found


@pytest.mark.parametrize("method", ["weave", "weave-phrasal", "weave-direct"])
def test_the_saved_file_alone_gives_the_same_links(method, tmp_path):
    aligner = Aligner.fit(TEXTS, method=method)
    aligner.save(tmp_path / "model")
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
    assert Aligner(tmp_path / "model").align(TEXTS) == aligner.align(TEXTS)


def test_a_large_corpus_gives_the_same_links_in_any_blocks_and_on_any_cores(monkeypatch):
    monkeypatch.setattr(corpus, "WHOLE_CELLS", 6000)
    monkeypatch.setattr(corpus, "SAMPLE_CELLS", 6000)
    monkeypatch.setattr(corpus, "BYTES_IN_MEMORY", 1)
    found = []
    for cores, size in ((1, 1000), (3, 37)):
        monkeypatch.setattr(corpus, "SENTENCES_IN_A_BLOCK", size)
        aligner = Aligner.fit({name: iter(text) for name, text in TEXTS.items()}, cores=cores)
        found.append(aligner.align(TEXTS, cores=cores))
    assert aligner.model.pairs["a", "b"].seen is None
    assert found[0] == found[1]
    assert f1_of(found[0], GOLD) > 0.9


def test_text_and_its_tokens_get_the_same_links_and_offsets_index_the_text(aligner):
    typed = {name: ["  ".join(tokens) for tokens in text] for name, text in rows(0, 350).items()}
    found = Aligner.fit(typed).align(typed)
    assert found == aligner.align(rows(0, 350))
    assert [typed["b"][7][start:stop] for start, stop in found[7].offsets[1]] == found[7].second


def test_a_higher_threshold_gives_the_surer_of_the_same_links(aligner):
    low, high = (aligner.align(rows(0, 50), threshold) for threshold in (0.05, 0.8))
    assert [[x for x in found.links if x[2] > 0.8] for found in low] == [x.links for x in high]
    assert low != high


def test_empty_and_overlong_sentences_get_no_links(aligner, caplog):
    found = aligner.align(
        {"a": [[], ["x"] * 1024, TEXTS["a"][0]], "b": [["y"], ["y"], TEXTS["b"][0]]}
    )
    assert [bool(sentence.links) for sentence in found] == [False, False, True]
    assert "sentence 2 has over 1023 tokens" in caplog.text
    assert aligner.align({"a": [], "b": []}) == []
    assert aligner.align({"a": [""], "b": [""]}) == [([], [], [])]


@pytest.mark.parametrize(
    ("editions", "options", "message"),
    [
        ([["a"], ["b"]], {}, "as a dict"),
        ({"a": ["x"]}, {}, "two editions"),
        ({"a": "x", "b": "y"}, {}, "as a list"),
        ({"a": ["x"], "b": []}, {}, "a 1, b 0"),
        ({"a": [], "b": []}, {}, "no sentences"),
        ({"a": [None], "b": ["y"]}, {}, "a string or a list of strings"),
        ({"a": [[1]], "b": ["y"]}, {}, "a string or a list of strings"),
        ({"a": ["x", ""], "b": ["", "y"]}, {}, "no sentence in common"),
        ({"a": ["x"], "b": ["y"]}, {"method": "waeve"}, "did you mean 'weave'"),
        ({"a": ["x"], "b": ["y"]}, {"bridges": -1}, "whole number"),
        ({"a": ["x"], "b": ["y"]}, {"gold": {1: "0-0"}}, "sentences 0 to 0"),
        ({"a": ["x"], "b": ["y"]}, {"gold": ["0-1"]}, "out of range"),
        ({"a": ["x"], "b": ["y"]}, {"gold": ["0:1"]}, "pairs of positions"),
    ],
)
def test_a_wrong_argument_is_named(editions, options, message):
    with pytest.raises(UserError, match=message):
        Aligner.fit(editions, **options)


@pytest.mark.parametrize("name", ["plain", "taught"])
def test_an_aligner_of_version_0_3_opens_and_can_be_saved_as_one_file(name, tmp_path):
    """`expected.json` has what 0.3.0 gave for sentences of the example that it had not seen."""
    expected = json.loads((STORED / "expected.json").read_bytes())
    Aligner(STORED / f"{name}.json").save(tmp_path / "model")
    found = Aligner(tmp_path / "model").align(expected["sentences"])
    assert [sentence.pharaoh for sentence in found] == expected[name]


ENCODER = ROOT / "example/encoder"


def test_an_encoder_that_does_not_know_the_languages_changes_no_link(caplog):
    assert Aligner.fit(TEXTS, encoder=ENCODER).align(TEXTS) == Aligner.fit(TEXTS).align(TEXTS)
    assert "does not know one of a and b" in caplog.text


@pytest.mark.parametrize("knowing", [0, 2])
def test_an_encoder_from_a_folder_is_kept_and_cuts_no_sentence(tmp_path, monkeypatch, knowing):
    monkeypatch.setattr(trust, "IGNORANT", -1)
    monkeypatch.setattr(trust, "KNOWING", knowing)
    aligner = Aligner.fit(TEXTS, encoder=shutil.copytree(ENCODER, tmp_path / "encoder"))
    aligner.save(tmp_path / "model")
    found = Aligner(tmp_path / "model").align(rows(0, 100))
    assert found == aligner.align(rows(0, 100)) != Aligner.fit(TEXTS).align(rows(0, 100))
    long = {name: [[word for row in TEXTS[name][:120] for word in row]] for name in "ab"}
    (found,) = aligner.align(long, threshold=0)
    assert max(i for i, _, _ in found.links) > len(found.first) - 5 > 600


def test_quantised_layers_give_nearly_the_same_and_ignore_the_batch():
    torch.manual_seed(0)
    model, inputs = torch.nn.Sequential(torch.nn.Linear(96, 40)), torch.randn(3, 7, 96)
    inputs[0] *= 100
    expected = model(inputs)[1:]
    quantise(model)
    assert torch.allclose(model(inputs)[1:], expected, atol=0.05)
    assert torch.allclose(model(inputs)[1:], model(inputs[1:]), atol=1e-5)

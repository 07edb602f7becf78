from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import yaml

from lexweave.dictionaries.graph import Graph
from lexweave.errors import UserError
from lexweave.translation.lexicon import COLUMNS
from lexweave.translation.task import Task, load_task, save_task
from lexweave.translation.weave import features
from lexweave.translation.weave.candidates import describe
from lexweave.translation.weave.examples import training_examples
from lexweave.translation.weave.infer import FEATURES, SEED, TRAINING_DICTIONARIES, infer
from lexweave.translation.weave.ranker import Ranker
from lexweave.translation.weave.respelling import respell
from lexweave.translation.weave.shipped.network import ShippedRanker
from samples import ROOT, noisy_dictionaries, translations

PAIR = ("eng", "spa")


def lexicon(*pairs):
    rows = [(a, f"{a}{word}", b, f"{b}{word}", 5) for a, b in pairs for word in range(0, 200, 2)]
    return pd.DataFrame(rows, columns=list(COLUMNS))


def weave(tmp_path, rows, counts=None, features=FEATURES, **options):
    save_task(tmp_path / "task", rows, PAIR)
    methods = infer(load_task(tmp_path / "task"), counts, features, 2, seed=0, **options)
    return {method: inferred.pairs for method, inferred in methods.items()}


def test_the_pairs_held_out_dictionary_and_text_change_nothing(tmp_path):
    """They are swapped for nonsense, with words that no other dictionary has."""
    rows = noisy_dictionaries(0)
    others = rows[(rows.language_a != "eng") | (rows.language_b != "spa")]
    nonsense = translations(("spa", f"spa{n * 7}", "eng", f"eng{n}") for n in range(300))
    bridges = lexicon(("eng", "fra"), ("fra", "spa"))
    first = weave(tmp_path, rows, bridges)["weave"]
    second = weave(tmp_path, pd.concat([nonsense, others]), pd.concat([bridges, lexicon(PAIR)]))
    pd.testing.assert_frame_equal(first, second["weave"])
    accepted = first[first.accepted]
    assert (accepted.source.str[3:] == accepted.target.str[3:]).sum() > 180
    assert accepted.reason.str.contains("pivots").any()


def test_an_example_does_not_see_the_dictionary_that_it_hides():
    rows = noisy_dictionaries(1)
    rest = rows[(rows.language_a != "eng") | (rows.language_b != "spa")]
    hidden, absent = (
        describe(Task.of(Graph.of(some), PAIR), FEATURES[:4]) for some in (rows, rest)
    )
    assert hidden.matrix() == pytest.approx(absent.matrix())


@pytest.mark.parametrize("dictionaries", [1, 4])
def test_trees_that_have_only_learnt_by_heart_get_no_confidence(dictionaries):
    """The labels are coin tosses, so no candidate is more likely than a half to be right."""
    task, random = Task.of(Graph.of(noisy_dictionaries(3, 100)), PAIR), np.random.default_rng(0)
    examples = [
        replace(example, correct=random.random(len(example.correct)) < 0.5)
        for example in training_examples(task, ["paths", "entries"], dictionaries)
    ]
    confidence = Ranker.fit(examples, 0).rank(examples[0].candidates).confidence
    assert np.abs(confidence - 0.5).mean() < 0.08


def test_two_dictionaries_get_the_shipped_ranker_and_say_so(tmp_path):
    rows = [("eng", "dog", "fra", "chien"), ("spa", "perro", "fra", "chien")]
    pairs = weave(tmp_path, translations(rows))["weave"]
    assert pairs[pairs.accepted][["source", "target", "reason"]].to_numpy().tolist() == [
        ["dog", "perro", "pivots fra:chien"]
    ]
    assert "shipped ranker" in pairs.attrs["note"]


def test_a_new_feature_is_one_function(tmp_path, monkeypatch):
    def same_number(task, pairs):
        frame = task.frame(pairs)
        return {"same_number": frame.source.str[3:] == frame.target.str[3:]}

    same_number.__module__ = features.__name__
    monkeypatch.setattr(features, "same_number", same_number, raising=False)
    methods = weave(tmp_path, noisy_dictionaries(2), None, ["paths", "same_number"], ablate=True)
    assert "weave-without-same_number" in methods
    pairs = methods["weave"]
    assert pairs.accepted[pairs.source.str[3:] == pairs.target.str[3:]].mean() > 0.95


def test_the_library_has_the_workflows_defaults():
    config = yaml.safe_load((ROOT / "config/defaults.yaml").read_text())
    settings = {"features": [*FEATURES], "training_dictionaries": TRAINING_DICTIONARIES}
    assert (config["seed"], config["translation"]["weave"]) == (SEED, settings)


def test_a_misspelt_feature_is_named(tmp_path):
    with pytest.raises(UserError, match="did you mean 'spelling'"):
        weave(tmp_path, noisy_dictionaries(0, 20), features=["speling"])


def test_spelling_changes_are_learnt():
    words = np.array(["nation", "station", "relation", "ration", "creation"], object)
    known = np.array(["nacion", "stacion", "relacion", "racion"], object)
    assert respell(words, np.zeros(5, int), np.arange(4), known)[-1] == "creacion"


def test_ablations_do_without_the_shipped_ranker(tmp_path, monkeypatch):
    monkeypatch.setattr(ShippedRanker, "beside", lambda _, __, learnt: np.zeros(len(learnt)))
    methods = weave(tmp_path, noisy_dictionaries(2), None, ["paths", "entries"], ablate=True)
    assert not methods["weave"].confidence.any()
    assert methods["weave-without-nothing"].accepted.any()
    assert methods["weave-without-entries"].accepted.any()

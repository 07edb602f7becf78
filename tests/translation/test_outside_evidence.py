"""Two dictionaries, which the shipped ranker judges, alone and with a text or an encoder."""

import random

import pytest

from lexweave import Dictionary, UserError
from lexweave.command.main import main
from lexweave.dictionaries.readers import read_dictionaries
from lexweave.evaluation import ranker_recipe as recipe
from lexweave.translation.weave.shipped.network import ShippedRanker, shipped_ranker
from samples import ROOT

PAIR = ("eng", "fra")
TWO = [ROOT / f"example/dictionaries/{name}.tsv" for name in ("eng-spa", "fra-spa")]
TEXT = [f"{name}={ROOT}/example/texts/{name}.txt" for name in PAIR]
GOLD = {
    tuple(line.split("\t")[:2])
    for line in (ROOT / "example/gold/eng-fra.tsv").read_text("utf-8").splitlines()
}


def pairs(dictionary):
    return {(found.source, found.target) for found in dictionary}


@pytest.fixture(scope="module")
def alone():
    return Dictionary.fit(TWO, PAIR)


def test_every_headword_with_a_pivot_gets_a_translation(alone):
    english, french = (
        [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]] for path in TWO
    )
    pivots = {row[1] for row in french}
    assert "shipped ranker" in alone.note
    assert {row[0] for row in english if row[1] in pivots} <= dict(pairs(alone)).keys()


def test_a_false_friend_is_not_accepted_on_its_spelling():
    lists = {
        ("eng", "spa"): [("pain", "dolor"), ("coin", "moneda"), ("dog", "perro")],
        ("fra", "spa"): [("pain", "pan"), ("coin", "esquina"), ("chien", "perro")],
    }
    assert pairs(Dictionary.fit(lists, PAIR)) == {("dog", "chien")}


def test_a_text_finds_a_pair_that_no_pivot_joins():
    lists = {
        ("eng", "spa"): [("king", "rey"), ("water", "agua")],
        ("fra", "spa"): [("roi", "monarca"), ("eau", "agua")],
    }
    assert pairs(Dictionary.fit(lists, PAIR)) == {("water", "eau")}
    assert pairs(Dictionary.fit(lists, PAIR, text=TEXT)) == {("water", "eau"), ("king", "roi")}


def test_the_command_takes_a_text_and_loses_no_right_pair(alone, tmp_path):
    with_text = pairs(Dictionary.fit(TWO, PAIR, text=TEXT))
    assert with_text >= pairs(alone) & GOLD
    out = tmp_path / "out.tsv"
    main(["infer", *map(str, TWO), "--pair", *PAIR, "--out", str(out), "--text", *TEXT])
    rows = out.read_text("utf-8").splitlines()
    assert {tuple(row.split("\t")[:2]) for row in rows} == with_text


def test_an_encoder_that_knows_nothing_costs_little(alone):
    found = pairs(Dictionary.fit(TWO, PAIR, encoder=ROOT / "example/encoder"))
    assert len(found & GOLD) >= 0.95 * len(pairs(alone) & GOLD)
    assert len(found - GOLD) <= len(pairs(alone) - GOLD)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (3, "text must be"),
        ({"eng": "a dog", "fra": "un chien"}, "as a list of strings"),
        ({"eng": ["a dog"], "fra": []}, "eng 1, fra 0"),
    ],
)
def test_a_wrong_text_is_a_user_error(text, message):
    with pytest.raises(UserError, match=message):
        Dictionary.fit(TWO, PAIR, text=text)


def test_the_recipe_makes_a_ranker_that_puts_right_pairs_first(monkeypatch, tmp_path):
    draw = random.Random(1)
    words = {
        language: ["".join(draw.choices("abcdefghijklmnop", k=7)) for _ in range(300)]
        for language in ("eng", "spa", "epo", "fra", "cat")
    }
    lists = {
        (first, second): [
            *zip(words[first], words[second], strict=True),
            *((draw.choice(words[first]), draw.choice(words[second])) for _ in range(noise)),
        ]
        for first, second, noise in [
            *((end, pivot, 60) for end in ("eng", "epo", "fra") for pivot in ("spa", "cat")),
            ("eng", "epo", 0),
            ("epo", "fra", 0),
        ]
    }
    rows = read_dictionaries(lists, PAIR, None, None)
    taught, held_out = (
        recipe.labelled(rows, recipe.Subgraph(*pair, "spa cat"))
        for pair in (("eng", "epo"), ("epo", "fra"))
    )
    monkeypatch.setattr(recipe, "STEPS", 200)
    recipe.fit_graph([taught, held_out], seed=1).save(tmp_path / "ranker.safetensors")
    ranker = ShippedRanker.load(tmp_path / "ranker.safetensors")
    accepted = ranker.confidence(held_out.candidates) >= ranker.threshold
    assert held_out.correct.mean() < 0.7
    assert (accepted == held_out.correct).mean() > 0.95
    assert ranker.networks["graph"].columns == shipped_ranker().networks["graph"].columns


def test_the_shipped_ranker_never_saw_a_pair_that_is_scored():
    seen = [set(one.pair) for one in (*recipe.OF_GRAPH, *recipe.WITH_TEXT, *recipe.WITH_ENCODER)]
    assert {"eng", "fra"} not in seen
    assert {"eng", "por"} not in seen

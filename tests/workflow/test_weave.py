import shutil

import pytest

from lexweave.alignment.weave.aligner import Aligner
from lexweave.errors import UserError
from lexweave.storage.files import read_tsv
from lexweave.text.formats.keyed import read_keyed
from samples import ROOT

SENTENCES = {"eng": ["The dog sees the king.", ""], "deu": ["Der Hund sieht den König.", "Ja."]}
DIAGONAL = [(number, number) for number in range(6)]


@pytest.fixture
def links(example):
    return example.folder / "results/example/links"


def test_each_link_has_its_score_and_the_lexicon_its_counts(links):
    found, scores = (read_keyed(links / f"eng__deu.weave.{kind}") for kind in ("links", "scores"))
    assert len(found) == 400
    assert [(v, len(text.split())) for *_, v, text in found] == [
        (v, len(text.split())) for *_, v, text in scores
    ]
    lexicon = [row for _, row in read_tsv(links / "eng__deu.weave.lexicon.tsv")]
    dog = next(row for row in lexicon if row["word_a"] == "dog")
    assert dog["word_b"] == "hund"
    assert int(dog["count"]) == (ROOT / "example/texts/eng.txt").read_text().count(" dog")


def test_a_group_has_a_word_of_every_edition(links):
    groups = [row for _, row in read_tsv(links / "groups.tsv") if row["verse"] == "01001003"]
    (dog,) = (row for row in groups if row.get("eng") == "5:dog")
    assert (dog["deu"], dog["fra"], dog["fin"]) == ("5:Hund", "5:chien", "3:koiraa")


def test_the_aligner_alone_aligns_new_sentences_with_or_without_bridges(links, tmp_path):
    aligner = Aligner(shutil.copy(links / "eng__deu.weave.model", tmp_path))
    for bridges in ({}, {"nld": [["De", "hond", "ziet", "de", "koning", "."], []]}):
        first, empty = aligner.align(SENTENCES | bridges)
        assert first.second == ["Der", "Hund", "sieht", "den", "König", "."]
        assert [link[:2] for link in first.links] == DIAGONAL
        assert empty == ([], ["Ja", "."], [])


@pytest.mark.parametrize(
    ("sentences", "message"),
    [
        ({"eng": ["a"]}, "no sentences of deu"),
        ({"eng": ["a"], "deu": []}, "eng 1, deu 0"),
        ({"eng": "a", "deu": "b"}, "as a list"),
        ({"engl": ["a"]}, "did you mean 'eng'"),
    ],
)
def test_a_mistake_in_new_sentences_is_named(links, sentences, message):
    with pytest.raises(UserError, match=message):
        Aligner(links / "eng__deu.weave.model").align(sentences)


def test_by_default_weave_aligns_and_learns_from_any_training_gold(fresh):
    lines = (ROOT / "example/gold/fin-fra.txt").read_text().splitlines(keepends=True)
    (fresh.folder / "train.txt").write_text("".join(lines[:25]))
    (fresh.folder / "test.txt").write_text("".join(lines[21:]))
    (fresh.folder / "example/two.tsv").write_text(
        "edition\tformat\tpath\ttokeniser\nfin\tpbc\ttexts/fin.txt\twords\nfra\tpbc\ttexts/fra.txt\twords\n"
    )
    pair = {"editions": ["fin", "fra"], "gold": "test.txt", "train": "train.txt"}
    config = {"corpus": {"editions": "example/two.tsv"}, "alignment": {"pairs": [pair]}}
    assert "align_pair" not in fresh.run(config=config)
    rows = [row for _, row in read_tsv(fresh.folder / "results/own/alignment.tsv")]
    assert [(row["method"], row["gold_used"]) for row in rows] == [
        ("weave", "other-corpora"),
        ("weave-phrasal", "none"),
        ("weave", "train-split"),
    ]
    assert float(rows[2]["f1_low"]) > float(rows[0]["f1_high"])
    aligner = Aligner(fresh.folder / "results/own/links/fin__fra.weave-gold.model")
    (found,) = aligner.align(
        {"fin": ["Koira etsii varasta."], "fra": ["Le chien cherche le voleur."]}
    )
    assert [link[:2] for link in found.links] == [(0, 1), (1, 2), (2, 4), (3, 5)]


def test_a_pivot_is_aligned_with_every_other_edition_at_linear_cost(fresh):
    alignment = {"pivot": "fin", "methods": ["weave"], "weave": {"bridges": 1}}
    jobs = fresh.planned(
        config={"corpus": {"editions": "example/editions.tsv"}, "alignment": alignment}
    )
    assert (jobs["weave_pair"], jobs["train_pair"]) == (5, 5 + 4)

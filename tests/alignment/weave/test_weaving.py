import networkx as nx
import numpy as np
import pytest

from lexweave import Aligner
from lexweave.alignment.weave.corpus import Reader
from lexweave.alignment.weave.evidence import DIRECT_VOTES, Plane
from lexweave.alignment.weave.groups import ALONE, group_tokens
from lexweave.alignment.weave.training import align_pairs
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.ragged import Ragged
from samples import editions_of, f1_of, gold_of, made_up_languages, sentences_of, words_of


def dense(posteriors, weights, row, shape):
    links = posteriors.links
    matrix, places = np.zeros(shape), links.places(np.array([row])).values
    matrix[links.first.values[places], links.second.values[places]] = weights[places] / 255
    return matrix


def test_votes_are_weighed_products_of_the_posteriors():
    languages = made_up_languages(0, "abcd", verses=150, articles="a")
    languages["c"][3] = languages["d"][3] = languages["d"][39] = []
    texts = sentences_of(languages)
    model = Aligner.fit(texts).model
    block = Reader(model.tokenisers).block(texts)
    (evidence,), found = model.evidence(block), model.prepare(block).posteriors
    assert len(model.weights) == 2
    for row in range(40):
        size = {name: len(sentences[row]) for name, sentences in texts.items()}
        direct = found["a", "b"]
        votes, weights = (
            [dense(direct, direct.reverse, row, (size["a"], size["b"]))],
            [DIRECT_VOTES],
        )
        for bridge, weight in model.weights.items():
            if width := size[bridge]:
                first, second = found["a", bridge], found["b", bridge]
                there = dense(first, first.reverse, row, (size["a"], width))
                votes.append(there @ dense(second, second.forward, row, (size["b"], width)).T)
                weights.append(weight)
        voted = evidence.grid.matrix(evidence.votes[Plane.FROM_FIRST], row)
        assert voted == pytest.approx(np.average(votes, 0, weights), abs=1e-5)


def test_bridges_outvote_wrong_links():
    languages = made_up_languages(0, "abcdefg", verses=40)
    gold = gold_of(languages["a"], languages["b"])
    alone, bridged = (
        f1_of(Aligner.fit(texts).align(texts), gold)
        for texts in (sentences_of(languages, "ab"), sentences_of(languages))
    )
    assert bridged > alone


def test_bridges_that_agree_leave_links_about_as_sure():
    languages = made_up_languages(0, "abcdefg", verses=150)
    alone, bridged = (
        np.mean([link[2] for found in Aligner.fit(texts).align(texts) for link in found.links])
        for texts in (sentences_of(languages, "ab"), sentences_of(languages))
    )
    assert bridged > alone - 0.05


def test_bridges_are_chosen_by_how_well_they_align_and_not_by_their_order():
    texts = sentences_of(made_up_languages(0, "abcde"))
    texts["c"] = texts["c"][::-1]
    texts["d"] = [sentence[:2] for sentence in texts["d"]]
    for order in ("abcde", "abedc"):
        assert Aligner.fit({name: texts[name] for name in order}, bridges=1).bridges == ["e"]
    assert "c" not in Aligner.fit(texts).bridges


def test_an_article_joins_its_noun_and_the_order_of_the_pair_does_not_matter():
    languages = made_up_languages(0, "abc", articles="a")
    one, other = (
        Aligner.fit(texts, method="weave-tight").align(texts)
        for texts in (sentences_of(languages), sentences_of(languages, "bac"))
    )
    assert f1_of(one, gold_of(languages["a"], languages["b"])) > 0.9
    same = [
        {link[:2] for link in a.links} == {link[1::-1] for link in b.links}
        for a, b in zip(one, other, strict=True)
    ]
    assert np.mean(same) > 0.98


def test_groups_are_the_words_of_one_slot():
    languages = made_up_languages(0, "abcde", verses=500, meanings=40)
    editions = editions_of(languages)
    pairs = [(a, b) for a in "ab" for b in "abcde" if a < b]
    posteriors = align_pairs(editions, pairs, cores=2)
    groups = np.concatenate(
        [*group_tokens({n: w.text for n, w in editions.items()}, posteriors).values()]
    )
    slots = [
        (row, slot) for own in languages.values() for row, s in enumerate(own) for slot, _ in s
    ]
    found, truth = (
        set(map(frozenset, nx.utils.groups(dict(enumerate(labels))).values()))
        for labels in (groups.tolist(), slots)
    )
    assert len(found & truth) > 0.97 * len(truth)
    assert (groups == ALONE).mean() < 0.01


def test_the_lexicon_counts_sure_links():
    texts = [words_of([["A", "b"], ["a", "a"]]).text, words_of([["x"], ["y", "x"]]).text]
    first, second = (Ragged.from_rows(rows, int) for rows in ([[0, 1], [0, 1]], [[0, 0], [0, 1]]))
    links = Links(texts[0].ids, first, second, Ragged.from_rows([[1, 0.5], [1, 1]], "f"))
    assert [*count_links(links, [text.lowered() for text in texts])] == [
        ("a", "x", 2, 2 / 3, 1.0),
        ("a", "y", 1, 1 / 3, 1.0),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_links_within_any_verses_are_those_of_a_dictionary(seed):
    random = np.random.default_rng(seed)
    verses = np.sort(random.choice([*"abcdefgh"], random.integers(0, 6), replace=False))
    ends = Ragged.from_rows([random.integers(9, size=random.integers(3)) for _ in verses], int)
    links, wanted = Links(verses, ends, ends), random.permutation([*"abcdefgh"])
    assert links.within(wanted).by_verse() == {v: links.by_verse().get(v, []) for v in wanted}

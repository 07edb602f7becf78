import networkx as nx
import numpy as np
import pytest

from lexweave.alignment.weave import grid as grids
from lexweave.alignment.weave.evidence import DIRECT_VOTES, Plane
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.groups import ALONE, group_tokens
from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.pairwise import train_leg
from lexweave.alignment.weave.styles import STYLES
from lexweave.errors import UserError
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.links.metrics import score_links
from lexweave.ragged import Ragged
from samples import editions_of, gold_of, made_up_languages, words_of

TIGHT = STYLES["tight"].links


def dense(leg, weights, verse, shape):
    matrix, places = np.zeros(shape), leg.links.places(np.array([verse])).values
    matrix[leg.links.first.values[places], leg.links.second.values[places]] = weights[places] / 255
    return matrix


def test_votes_are_products_of_the_legs_matrices():
    languages = made_up_languages(0, "abcd", verses=40, articles="a")
    languages["c"][3] = languages["d"][3] = languages["d"][39] = []
    pair = Pair.trained("ab", editions_of(languages))
    (evidence,) = pair.evidence()
    for row, verse in enumerate(evidence.grid.verses):
        size = {name: len(sentences[row]) for name, sentences in languages.items()}
        direct = pair.legs.direct
        votes = [dense(direct, direct.reverse, verse, (size["a"], size["b"]))] * DIRECT_VOTES
        for own, other in pair.legs.bridged:
            if width := size[own.editions[1]]:
                there = dense(own, own.reverse, verse, (size["a"], width))
                votes.append(there @ dense(other, other.forward, verse, (size["b"], width)).T)
        found = evidence.grid.matrix(evidence.votes[Plane.FROM_FIRST], row)
        assert found == pytest.approx(np.mean(votes, 0), abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_bridges_outvote_wrong_links(seed):
    languages = made_up_languages(seed, "abcdefg", verses=80)
    editions, gold = editions_of(languages), gold_of(languages["a"], languages["b"])
    alone, bridged = (
        score_links(
            Pair.trained("ab", {n: editions[n] for n in used}).links(TIGHT).by_verse(), gold
        )
        for used in ("ab", editions)
    )
    assert bridged.precision > alone.precision


def test_an_article_joins_its_noun_and_the_order_of_the_pair_does_not_matter(monkeypatch):
    languages = made_up_languages(0, "abc", articles="a")
    editions, gold = editions_of(languages), gold_of(languages["a"], languages["b"])
    links = Pair.trained("ab", editions).links(TIGHT)
    assert score_links(links.by_verse(), gold).f1 > 0.9
    assert ((links.confidence.values > 0.4) & (links.confidence.values < 1)).all()
    monkeypatch.setattr(grids, "CELLS_AT_A_TIME", 1000)
    turned = Pair.trained("ba", editions).links(TIGHT).reversed().by_verse()
    same = [set(turned[verse]) == set(own) for verse, own in links.by_verse().items()]
    assert np.mean(same) > 0.98


def test_editions_with_no_verse_in_common_are_named():
    with pytest.raises(UserError, match="a and b have no verse in common"):
        Pair.trained("ab", {"a": words_of([["x"]]), "b": words_of([None, ["y"]])})


def test_groups_are_the_words_of_one_slot():
    languages = made_up_languages(0, "abcde", verses=500, meanings=40)
    editions = editions_of(languages)
    pairs = [(a, b) for a in "ab" for b in "abcde" if a < b]
    legs = [train_leg(p, Grid.between(editions[p[0]], editions[p[1]])) for p in pairs]
    groups = np.concatenate(
        [*group_tokens({n: w.text for n, w in editions.items()}, legs).values()]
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
    assert [*count_links(links, texts)] == [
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

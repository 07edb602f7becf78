from itertools import product

import numpy as np
import pytest

from lexweave.alignment.weave import hmm
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pairwise import PairModel, train_leg
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.words import Key, Stemmer, Words, look_up
from lexweave.links.metrics import score_links
from samples import editions_of, gold_of, made_up_languages, words_of


def by_enumeration(emissions, empty, jumps):
    """Posteriors and expected jumps, from every alignment. Position 0 is the empty word."""
    targets, sources = emissions.shape

    def chance(start, end):
        """Of the jump, as a share for each of `jumps`."""
        parts = np.zeros(hmm.TAPS + 1)
        parts[-1] = jumps[-1] / sources
        if abs(end - start) <= hmm.REACH:
            parts[hmm.REACH + end - start] = jumps[hmm.REACH + end - start]
        near = [to for to in range(1, sources + 2) if abs(to - start) <= hmm.REACH]
        return parts / (jumps[-1] + sum(jumps[hmm.REACH + to - start] for to in near))

    found, counts, total = np.zeros((targets, sources + 1)), np.zeros(hmm.TAPS + 1), 0
    for choice in product(range(sources + 1), repeat=targets):
        weight, place, taken = 1.0, 0, np.zeros(hmm.TAPS + 1)
        for target, source in enumerate(choice):
            if source:
                parts = chance(place, source)
                weight *= parts.sum() * emissions[target, source - 1]
                place, taken = source, taken + parts / parts.sum()
            else:
                weight *= empty[target]
        weight *= chance(place, sources + 1).sum()
        found[np.arange(targets), choice] += weight
        counts, total = counts + weight * taken, total + weight
    return found[:, 1:] / total, counts / total


@pytest.mark.parametrize(("sources", "targets"), [(1, 1), (3, 4), (7, 3), (8, 3), (19, 2)])
def test_posteriors_are_those_of_all_alignments_enumerated(sources, targets):
    random = np.random.default_rng(sources)
    emissions, empty = random.random((targets, sources)) ** 3, random.random(targets)
    jumps = random.dirichlet(np.ones(hmm.TAPS + 1)).astype("f")
    cells, counts = np.zeros((targets, hmm.padded(sources)), "f"), np.zeros(hmm.TAPS + 1)
    cells[:, 1 : sources + 1] = emissions
    hmm.posteriors(cells.ravel(), empty.astype("f"), sources, jumps, hmm.workspace(20), counts)
    expected, expected_counts = by_enumeration(emissions, empty, jumps)
    assert cells[:, 1 : sources + 1] == pytest.approx(expected, abs=1e-5)
    assert counts == pytest.approx(expected_counts, abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_a_leg_finds_the_links_and_is_the_same_each_time(seed, tmp_path):
    languages = made_up_languages(seed, "ab")
    for name, words in editions_of(languages).items():
        words.save(tmp_path / name)
    grid = Grid.between(Words.load(tmp_path / "a"), Words.load(tmp_path / "b"))
    leg = train_leg(("a", "b"), grid)
    assert score_links(leg.links.surer_than(100).by_verse(), gold_of(*languages.values())).f1 > 0.9
    train_leg(("a", "b"), grid).save(tmp_path / "again")
    again = Posteriors.load(tmp_path / "again")
    assert again.links.by_verse() == leg.links.by_verse()
    assert np.array_equal(again.forward, leg.forward)


def test_new_sentences_are_aligned_each_on_its_own():
    languages = made_up_languages(0, "ab", verses=400)
    old = editions_of({name: sentences[:350] for name, sentences in languages.items()})
    grid = Grid.between(*old.values())
    model = PairModel.of(train_leg(("a", "b"), grid), grid)

    def aligned(count):
        new = editions_of({name: own[350 : 350 + count] for name, own in languages.items()})
        words = [Words.of(new[name].text, old[name].stemmer) for name in "ab"]
        return model.align(Grid.between(*words)).links.surer_than(100).by_verse()

    assert score_links(aligned(50), gold_of(*(own[350:] for own in languages.values()))).f1 > 0.9
    assert aligned(1)["00000"] == aligned(50)["00000"]


def test_the_longest_sentences_and_no_sentences_give_sound_links():
    long = [f"{number}" for number in range(1023)]
    grid = Grid.between(words_of([long, ["x"]]), words_of([long, long]))
    links = train_leg(("a", "b"), grid).links.surer_than(100).by_verse()
    assert links["00000"] == [(number, number) for number in range(1023)]
    apart = Grid.between(words_of([["x"]]), words_of([None, ["y"]]))
    assert train_leg(("a", "b"), apart).links.by_verse() == {}


def test_large_keys_that_differ_by_one_are_told_apart():
    keys = np.array([2**63, 2**63 + 1, 2**63 + 2], np.uint64)
    assert look_up(keys, keys[1:2]).tolist() == [1, 0, 1]


def test_stems_see_the_clitic_and_the_word():
    keys = Stemmer(True, [3, 5]).keys(["l'homme", "l'eau", "hommes", "david", "давид", "!"])
    assert keys[Key.SHORT_STEM, 0] == keys[Key.SHORT_STEM, 1] != keys[Key.SHORT_STEM, 2]
    assert keys[Key.LONG_STEM, 0] == keys[Key.LONG_STEM, 2] != keys[Key.LONG_STEM, 1]
    assert keys[Key.SOUND, 3] == keys[Key.SOUND, 4]
    assert keys[Key.PUNCTUATION].tolist() == [0, 0, 0, 0, 0, 1]


def test_a_script_of_many_signs_gets_shorter_stems():
    random = np.random.default_rng(0)

    def letters(first, signs):
        spelt = random.integers(first, first + signs, (8000, 7))
        return words_of([["".join(map(chr, word)) for word in spelt]]).stemmer.letters

    assert letters(ord("가"), 1000) == [1, 2]
    assert letters(ord("a"), 10) == [3, 4]

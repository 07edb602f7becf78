import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from numba import njit
from rapidfuzz.distance import LCSseq

from lexweave.alignment.weave import hmm, pair_model, similarities
from lexweave.alignment.weave.counts import Counts
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.hashing import Index, Sums, Tally
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.pair_table import PairTable, links_of_pair
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.spelling import likeness, packed_letters
from lexweave.alignment.weave.training import train_pair
from lexweave.alignment.weave.words import Key, Stemmer, Words
from lexweave.links.metrics import score_links
from lexweave.ragged import Ragged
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
    cells, counts = np.zeros((targets, hmm.padded.py_func(sources)), "f"), np.zeros(hmm.TAPS + 1)
    cells[:, 1 : sources + 1] = emissions
    similarities._posteriors(
        cells.ravel(), empty.astype("f"), sources, jumps, hmm.workspace(20), counts
    )
    expected, expected_counts = by_enumeration(emissions, empty, jumps)
    assert cells[:, 1 : sources + 1] == pytest.approx(expected, abs=1e-5)
    assert counts == pytest.approx(expected_counts, abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_a_pair_model_finds_the_links_and_is_the_same_each_time(seed, tmp_path):
    languages = made_up_languages(seed, "ab")
    for name, words in editions_of(languages).items():
        words.save(tmp_path / name)
    words = [Words.load(tmp_path / name) for name in "ab"]
    _, found = train_pair(("a", "b"), *words)
    links = found.links.surer_than(100).by_verse()
    assert score_links(links, gold_of(*languages.values())).f1 > 0.9
    train_pair(("a", "b"), *words)[1].save(tmp_path / "again")
    again = Posteriors.load(tmp_path / "again")
    assert again.links.by_verse() == found.links.by_verse()
    assert np.array_equal(again.forward, found.forward)


@pytest.fixture(scope="module")
def grid():
    return Grid(*(words.sentences() for words in editions_of(made_up_languages(0, "ab")).values()))


def test_a_swapped_model_gives_the_mirrored_links(grid):
    model = PairModel.fit(grid)
    links = model.align(grid).links.surer_than(100).by_verse()
    mirrored = model.swapped().align(Grid(grid.second, grid.first)).links.reversed()
    assert {
        row: sorted(found) for row, found in mirrored.surer_than(100).by_verse().items()
    } == links


def test_a_model_to_a_bridge_learns_from_a_part_and_links_the_whole(grid, monkeypatch):
    monkeypatch.setattr(pair_model, "BRIDGE_CELLS", len(grid) // 2)
    quick, thorough = (PairModel.fit(grid, to_bridge) for to_bridge in (True, False))
    learnt = np.diff(grid.bounds.cells)[quick.has_seen(grid)]
    assert 0 <= learnt.sum() - len(grid) // 2 < learnt.max()
    found, expected = (
        set(grid.cells_of(m.align(grid).links.surer_than(100))) for m in (quick, thorough)
    )
    assert len(found & expected) > 0.9 * len(expected)


def test_a_model_to_a_bridge_prefers_sentences_with_words_that_are_rare_but_recur(monkeypatch):
    monkeypatch.setattr(pair_model, "BRIDGE_CELLS", 8)
    monkeypatch.setattr(pair_model, "BRIDGE_SHARE", 0)
    nouns = ["dog", "dog", "yak", "dog", "emu", "dog", "yak", "dog"]
    grid = Grid(*[words_of([["the", noun] for noun in nouns]).sentences()] * 2)
    assert np.flatnonzero(PairModel.fit(grid, to_bridge=True).has_seen(grid)).tolist() == [2, 6]


def test_counts_do_not_depend_on_how_the_sentences_are_shared_out(grid):
    model = PairModel.fit(grid)
    whole = Counts.merged([model.count(grid)])
    parts = [Counts.merged([model.count(grid.between(*run))]) for run in grid.runs(999)]
    for one, other in zip(whole, Counts.merged(parts[::-1]), strict=True):
        assert np.array_equal(one.keys, other.keys) and np.array_equal(one.values, other.values)


def test_a_word_seen_once_helps_a_new_sentence_but_not_its_own(grid):
    words = [words_of(rows) for rows in ([["k"], ["m"], ["k", "m"]], [["x"], ["y"], ["y", "x"]])]
    rare = Grid(*(side.sentences() for side in words))
    counts = Counts.of(rare.between(0, 2), rare.between(0, 2).links(np.arange(2), np.full(2, 255)))
    common = PairModel.fit(grid)
    counts = Counts.merged([counts, common.count(grid)])
    model = PairModel.of(counts, common.jumps, np.sort(rare.hashes()[:2]))
    assert model.has_seen(rare).tolist() == [True, True, False]
    found = model.align(rare)
    assert found.links.surer_than(200).by_verse()[2] == [(0, 1), (1, 0)]
    assert found.agreed[0] < replace(model, seen=model.seen[:0]).align(rare).agreed[0]


@njit
def looked_up(table, first, second):
    return links_of_pair(table, first, second)


@pytest.mark.parametrize("seed", range(3))
def test_the_table_of_pairs_is_a_dictionary(seed):
    random = np.random.default_rng(seed)
    rows = [
        random.permutation(size + 9)[:size] for size in (0, 3000, *random.integers(30, size=300))
    ]
    partners = Ragged.from_rows(rows, np.uint32)
    links = random.integers(1, (2**40, 256), (len(partners.values), 2)).astype("f")
    table = PairTable.of(partners, links)
    expected = dict(
        zip(zip(partners.row_of_value, partners.values, strict=True), links, strict=True)
    )
    for pair in [*product(range(len(rows) + 1), range(40)), *((1, n) for n in range(3010))]:
        assert looked_up(table, *pair) == tuple(expected.get(pair, (0, 0)))


def test_the_longest_sentences_and_no_sentences_give_sound_links():
    long = [f"{number}" for number in range(1023)]
    _, found = train_pair(("a", "b"), words_of([long, ["x"]]), words_of([long, long]))
    assert found.links.surer_than(100).by_verse()["00000"] == [(n, n) for n in range(1023)]
    _, apart = train_pair(("a", "b"), words_of([["x"]]), words_of([None, ["y"]]))
    assert apart.links.by_verse() == {}


def test_the_hash_tables_agree_with_numpy():
    random = np.random.default_rng(0)
    keys, values = random.integers(5000, size=20_000), random.integers(9, size=(20_000, 2))
    tally = Tally()
    tally.add(Sums(keys << 40, values))
    distinct, sums = tally.sums()
    assert np.array_equal(distinct, np.unique(keys) << 40)
    assert np.array_equal(sums[:, 1], np.bincount(keys, values[:, 1])[np.unique(keys)])
    assert Index(distinct).places(np.append(distinct[:3], np.uint64(1))).tolist() == [
        0,
        1,
        2,
        len(sums),
    ]


def test_likeness_is_from_the_longest_common_subsequence():
    measured, random = njit(lambda a, b: likeness(a, b)), np.random.default_rng(0)
    for _ in range(300):
        drawn = ("".join(random.choice([*"abdkmo1"], random.integers(1, 11))) for _ in range(2))
        first, second = (re.sub(r"(.)\1+", r"\1", word) for word in drawn)
        expected = 2 * LCSseq.similarity(first, second) / (len(first) + len(second) + 2)
        packed = (np.uint64(packed_letters(word)) for word in (first, second))
        assert measured(*packed) == pytest.approx(expected)


def test_stems_see_the_clitic_and_the_word():
    keys = Stemmer(True, (3, 5)).keys(["l'homme", "l'eau", "hommes", "david", "давид", "!"])
    assert keys[Key.SHORT_STEM, 0] == keys[Key.SHORT_STEM, 1] != keys[Key.SHORT_STEM, 2]
    assert keys[Key.LONG_STEM, 0] == keys[Key.LONG_STEM, 2] != keys[Key.LONG_STEM, 1]
    assert keys[Key.SOUND, 3] == keys[Key.SOUND, 4]
    assert keys[Key.PUNCTUATION].tolist() == [0, 0, 0, 0, 0, 1]


def test_a_script_of_many_signs_gets_shorter_stems():
    random = np.random.default_rng(0)

    def letters(first, signs):
        spelt = random.integers(first, first + signs, (8000, 7))
        return words_of([["".join(map(chr, word)) for word in spelt]]).stemmer.letters

    assert letters(ord("가"), 1000) == (1, 2)
    assert letters(ord("a"), 10) == (3, 4)

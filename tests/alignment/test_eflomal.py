import numpy as np
import pytest

from lexweave.alignment.eflomal import align_pair, iterations
from lexweave.alignment.schedule import schedule_pairs
from lexweave.links.directed import Directed
from lexweave.ragged import Ragged
from lexweave.text.numbered import Text


@pytest.fixture(autouse=True)
def keep_thread_limits(monkeypatch):
    for name in ("OMP_THREAD_LIMIT", "OMP_NUM_THREADS"):
        monkeypatch.setenv(name, "1")


def types(sentences, first_verse=0):
    verses = np.array([f"{first_verse + number:08}" for number in range(len(sentences))])
    return Text(verses, Ragged.from_rows(sentences, np.int32), [])


def test_links_follow_the_words_in_the_verses_that_both_have(tmp_path):
    random = np.random.default_rng(0)
    sentences = [random.permutation(40)[:5] for _ in range(400)]
    rotated = [np.roll(sentence, 1) for sentence in sentences[50:]]
    align_pair(("a", "b"), types(sentences), types(rotated, 50), 1, 0.2, 1).save(tmp_path / "ab")
    pair = Directed.load(tmp_path / "ab")
    assert pair.verses.tolist() == [f"{number:08}" for number in range(50, 400)]
    assert (pair.forward.values.reshape(-1, 5) == [4, 0, 1, 2, 3]).mean() > 0.95
    assert (pair.reverse.values.reshape(-1, 5) == [1, 2, 3, 4, 0]).mean() > 0.95
    assert np.median(pair.forward_weight.values) > 230


def test_editions_with_no_verse_in_common_give_no_links(tmp_path):
    align_pair(("a", "b"), types([[0]]), types([[0]], 1), 1, 1.0, 1).save(tmp_path / "ab")
    assert len(Directed.load(tmp_path / "ab", np.array(["00000000"])).verses) == 0


def test_full_effort_is_eflomals_own_rule():
    assert iterations(10_000, 1.0) == (12, 12, 50)
    assert iterations(31_102, 0.2) == (3, 3, 6)


def test_schedules():
    testaments = {"a": "both", "b": "old", "c": "new", "d": "both"}
    assert ["".join(pair) for pair in schedule_pairs(testaments, None, [])] == [
        *("ab", "ac", "ad", "bd", "cd")
    ]
    assert ["".join(pair) for pair in schedule_pairs(testaments, ["a"], [("d", "c")])] == [
        *("ab", "ac", "ad", "cd")
    ]

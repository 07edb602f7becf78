import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array, hstack

import stock_translation as stock
from lexweave.dictionaries.graph import Graph, split_off
from lexweave.dictionaries.readers import read_dictionaries
from lexweave.errors import UserError
from lexweave.translation import distance
from lexweave.translation.classifiers import folds
from lexweave.translation.oneta import project
from lexweave.translation.otic import otic
from lexweave.translation.protocols import score
from lexweave.translation.task import Task, save_task
from samples import noisy_dictionaries, translations

PAIR = ("eng", "spa")


def task_of(rows):
    return Task.of(Graph.of(split_off(rows, PAIR)[0]), PAIR)


@pytest.mark.parametrize("seed", range(3))
def test_distances_and_keys_are_those_of_networkx(seed):
    rows = noisy_dictionaries(seed, words=60)
    task = task_of(rows)
    pairs, steps, keys = distance.candidates(task)
    frame = task.frame(pairs)
    truth = stock.distances_and_keys(stock.entry_graph(rows), PAIR)
    found = dict(zip(zip(frame.source, frame.target), zip(steps, keys)))  # noqa: B905
    assert found == {(source[1], target[1]): value for (source, target), value in truth.items()}
    searched, totals = distance.distances(task, frame)
    assert searched.tolist() == steps.tolist()
    assert totals[2:4].tolist() == np.bincount(steps)[2:].tolist()


def test_the_v1_graph_has_the_papers_pair_totals(data):
    files = data.glob("sinaahmadi/TIAD2019/Source code/*.tuple")
    task = task_of(read_dictionaries(files))
    totals = np.bincount(distance.candidates(task)[1])[2:]
    assert totals == pytest.approx([40_321, 19_820], rel=0.03)


def test_a_word_with_thousands_of_translations_gives_few_candidates_to_each():
    hub = [(side, f"w{number}", "fra", "chose") for side in PAIR for number in range(3000)]
    pairs = distance.candidates(task_of(translations(hub)))[0]
    assert np.bincount(pairs.rows).max() == distance.MOST_CANDIDATES


@pytest.mark.parametrize("dense", [8, 5])
def test_oneta_projects_as_the_exact_pseudo_inverse(dense):
    """Exact if all topics are dense, or if the other topics' own words do not overlap."""
    random = np.random.default_rng(0)
    topics = np.zeros((8, 18))
    topics[:, :12] = random.random((8, 12))
    topics[np.repeat([5, 6, 7], 2), np.arange(12, 18)] = random.random(6) + 0.5
    documents = random.random((4, 18 if dense == 8 else 8))
    if dense < 8:
        documents = documents @ topics
    found = hstack(project(csr_array(topics), csr_array(documents), dense)).toarray()
    assert found == pytest.approx(documents @ np.linalg.pinv(topics), abs=1e-5)


def test_otic_on_a_worked_example():
    english = [("eng", "bank", "fra", word) for word in ("banque", "rive", "berge")]
    spanish = [("spa", a, "fra", b) for a, b in [("orilla", "rive"), ("orilla", "berge")]]
    spanish += [("spa", "banco", "fra", word) for word in ("banque", "banc")]
    pairs = otic(task_of(translations(english + spanish)))["otic-fra"].set_index("target")
    assert pairs.confidence.to_dict() == pytest.approx({"orilla": 4 / 5, "banco": 2 / 5})
    assert pairs.accepted.to_dict() == {"orilla": True, "banco": False}


@pytest.mark.parametrize(
    ("protocol", "precision"), [("all-pairs", 1 / 4), ("tiad-2020", 1 / 3), ("tiad-2021", 1 / 2)]
)
def test_the_protocols_on_a_worked_example(protocol, precision):
    gold = pd.DataFrame({"source": [*"abc"], "target": [*"xyz"]})
    pairs = pd.DataFrame({"source": [*"aaaaq"], "target": [*"xxywx"], "confidence": 1.0})
    found = score(pairs, gold, protocol)
    assert (found.precision, found.recall, found.coverage) == (precision, 1 / 3, 1 / 3)


def test_folds_by_word_never_split_a_word():
    pairs = pd.DataFrame({"source": np.random.default_rng(0).integers(30, size=200)})
    for train, test in folds(pairs, by_word=True, seed=0):
        assert not {*pairs.source[train]} & {*pairs.source[test]}


def test_no_path_between_the_languages_is_named(tmp_path):
    rows = translations([("eng", "a", "fra", "b"), ("spa", "c", "por", "d")])
    with pytest.raises(UserError, match="no path of dictionaries leads from eng to spa"):
        save_task(tmp_path / "task", rows, PAIR)

from math import log

import networkx as nx
import numpy as np
import pytest

from lexweave.alignment.baselines.adamic_adar import adamic_adar
from lexweave.alignment.baselines.nmf import factorise, nmf
from lexweave.alignment.graph.explore import to_networkx
from lexweave.alignment.scores import load_scores, save_scores
from samples import graph_of, noisy_verse


def test_adamic_adar_follows_its_formula():
    graph, _ = noisy_verse(0)
    reference = to_networkx(graph)
    scores = adamic_adar(graph)(graph.nodes_of("a"), graph.nodes_of("b"))
    for (i, j), score in np.ndenumerate(scores):
        x, y = ("a", i), ("b", j)
        expected = sum(
            (reference[x][z]["weight"] + reference[y][z]["weight"])
            / log(1 + reference.degree(z, weight="weight"))
            for z in nx.common_neighbors(reference, x, y)
        )
        assert score == pytest.approx(expected, rel=1e-5)


def test_factors_are_not_negative_and_fit_the_ratings():
    random = np.random.default_rng(0)
    truth = np.outer(*random.uniform(1, 2, (2, 20)))
    left, right = factorise(np.argwhere(truth), truth.ravel(), 20, random)
    assert min(left.min(), right.min()) >= 0
    assert np.corrcoef((left @ right.T).ravel(), truth.ravel())[0, 1] > 0.95


@pytest.mark.parametrize("aligner", [adamic_adar, lambda graph: nmf(graph, 1)])
def test_the_graph_finds_each_words_translation(aligner):
    graph, words = noisy_verse(1, editions=20)
    rows, columns = graph.nodes_of("a"), graph.nodes_of("b")
    assert (words[columns[aligner(graph)(rows, columns).argmax(1)]] == words[rows]).all()


def test_tokens_that_are_not_nodes_score_nothing(tmp_path):
    graph = graph_of([1, 1, 0], [(0, 1)])
    graph.lengths[0], graph.position[0] = 3, 2
    save_scores(tmp_path / "s", ["ab", "ac"], [(graph, lambda rows, columns: np.ones((1, 1)))])
    assert [(v, s.tolist()) for v, s in load_scores([tmp_path / "s"], "ab")] == [
        ("01001001", [0, 0, 1])
    ]
    assert list(load_scores([tmp_path / "s"], "ac")) == []

import numpy as np
import pytest

from lexweave.alignment.decode import decode, mutual_argmax, tgdfa
from lexweave.alignment.methods import METHODS
from samples import cells, directed, matrix_of


def probabilities(size, values):
    matrix = np.zeros((size, size))
    for cell, value in values.items():
        matrix[cell] = value
    return matrix


def test_mutual_argmax_adds_to_the_initial_links():
    scores = np.array([[0, 0, 0], [0, 3, 1], [0, 2, 1]])
    assert cells(mutual_argmax(scores, matrix_of((3, 3), [(2, 0)]))) == {(1, 1), (2, 0)}


def test_the_threshold_is_on_the_softmax_of_probabilities():
    """In a row of 20, exp(p) / (exp(p) + 19) > 2 / 20 holds from p = 0.747."""
    matrix = probabilities(20, {(0, 0): 0.74, (5, 5): 0.75})
    assert cells(tgdfa(matrix, matrix_of((20, 20), []), 2.0)) == {(5, 5)}


def test_growing_reaches_neighbours_only_and_original_links_skip_the_threshold():
    matrix = probabilities(20, {(0, 0): 1.0, (0, 1): 0.95, (0, 9): 0.95, (1, 2): 1.0})
    predicted = {(0, 0), (0, 1), (1, 2)}
    assert cells(tgdfa(matrix, matrix_of((20, 20), []), 2.0)) == predicted
    original = matrix_of((20, 20), [(2, 2), (7, 7), (0, 15)])
    assert cells(tgdfa(matrix, original, 2.0)) == predicted | {(2, 2), (7, 7)}


@pytest.mark.parametrize("length", [1, 2, 4, 9])
def test_short_sentences_get_their_links(length):
    assert cells(tgdfa(np.eye(length), np.zeros((length, length), bool), 2.0)) == cells(
        np.eye(length)
    )


@pytest.mark.parametrize(
    ("method", "links"),
    [
        ("gnn-tgdfa", [(0, 0)]),
        ("gnn-tgdfa-orig", [(0, 0), (1, 2)]),
        ("nmf-intersection", [(0, 0)]),
        ("wadad-gdfa", [(0, 0), (1, 2)]),
    ],
)
def test_each_decoder_takes_its_own_initial_links(method, links):
    feed = directed(("a", "b"), {"1": ([0], [0]), "2": ([-1, -1, 1], [-1, -1])})
    scores = [("2", np.array([1.0, 0, 0, 0, 0, 0]))]
    assert decode(METHODS[method], scores, feed, 2.0).by_verse() == {"2": links}

from itertools import pairwise
from operator import eq

import numpy as np
import pytest

import lexweave
from lexweave import Aligner, UserError
from lexweave.tagging.spans.bio import Span, labels_of, read_labelled, spans_of
from lexweave.tagging.spans.choice import Side, choose_spans, common_short_words
from samples import ROOT, example_lines

ARTICLES = {"the", "el", "la", "al", "de", "del"}


def chosen(source, target, spans, links):
    source, target = source.split(), target.split()
    matrix = np.zeros((len(source), len(target)))
    for (i, j), confidence in links.items():
        matrix[i, j] = confidence
    found = choose_spans(spans, matrix, Side.of(source, ARTICLES), Side.of(target, ARTICLES))
    return [(" ".join(target[start:stop]), kind) for start, stop, kind in found]


@pytest.mark.parametrize(
    "labels",
    [
        "B-A I-A B-A O B-B-C",
        "I-A I-A B-A O I-B-C",
        "B-A E-A S-A O S-B-C",
        "B-A L-A U-A O U-B-C",
    ],
)
def test_every_scheme_gives_the_same_spans(labels):
    spans = spans_of(labels.split())
    assert spans == [(0, 2, "A"), (2, 3, "A"), (4, 5, "B-C")]
    assert labels_of(spans, 5) == ["B-A", "I-A", "B-A", "O", "B-B-C"]


def test_a_span_keeps_its_inner_preposition_and_loses_its_neighbours():
    links = {(1, 3): 0.9, (2, 1): 0.9, (2, 0): 0.7, (0, 0): 0.3, (3, 4): 0.9}
    found = chosen(
        "the Health Committee met", "del Comité de Sanidad vino", [Span(1, 3, "O")], links
    )
    assert found == [("Comité de Sanidad", "O")]


def test_a_span_that_has_an_article_keeps_it():
    links = {(0, 0): 0.9, (1, 1): 0.9, (2, 2): 0.9}
    assert chosen("the king sang", "el rey cantó", [Span(0, 2, "")], links) == [("el rey", "")]


def test_a_stray_link_does_not_stretch_a_span_and_none_gives_none():
    links = {(0, 0): 0.9, (0, 3): 0.5, (1, 1): 0.9, (2, 2): 0.9}
    spans = [Span(0, 1, "A"), Span(3, 4, "B")]
    assert chosen("Anna sings well Bob", "Ana canta bien ahora", spans, links) == [("Ana", "A")]


@pytest.mark.parametrize("seed", range(5))
def test_spans_never_overlap(seed):
    random, words = np.random.default_rng(seed), [f"word{n}" for n in range(12)]
    links = random.random((12, 12)) * (random.random((12, 12)) < 0.2)
    spans = [Span(start, start + 3, str(start)) for start in range(0, 12, 3)]
    found = choose_spans(spans, links, Side.of(words, set()), Side.of(words, set()))
    assert 1 < len(found) == len({span.kind for span in found})
    assert all(a.stop <= b.start for a, b in pairwise(found))


def test_names_and_ideographs_are_never_minor():
    assert common_short_words([["Tom", "el", "国", "l'", "house"]]) == {"el", "l'"}


def labelled(edition, words):
    return [
        [(token, "B-X" if token in words else "O") for token in line.split()]
        for line in example_lines(edition)[:200]
    ]


def test_labels_reach_their_translations_by_any_aligner():
    source, gold = labelled("eng", {"king", "dog"}), labelled("spa", {"rey", "perro"})
    target, bridges = example_lines("spa")[:200], {"deu": example_lines("deu")[:200]}
    assert sum(label == "B-X" for sentence in gold for _, label in sentence) > 20
    untrained = {"encoder": ROOT / "example/encoder"}
    for options, least in (({}, 0.95), ({"bridges": bridges}, 0.95), (untrained, 0.6)):
        assert np.mean([*map(eq, lexweave.spans(source, target, **options), gold)]) > least
    aligner = Aligner.fit({"eng": example_lines("eng"), "spa": example_lines("spa")})
    assert lexweave.spans(source[2:3], target[2:3], aligner=aligner) == gold[2:3]


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ([[("a", "PER")]], ["x"], "sentence 1: 'PER' is no label"),
        ([["a", "b"]], ["x"], "pairs"),
        ([[("a", "O")]], "x", "expected a list of sentences"),
        ([[("a", "O")]], ["x", "y"], "the source has 1 sentences, and the target has 2"),
    ],
)
def test_a_wrong_argument_is_named(source, target, message):
    with pytest.raises(UserError, match=message):
        lexweave.spans(source, target)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff#\tO\r\nOslo\tB-LOC\r\n\t\r\n\r\nYes\tO",
        "-DOCSTART- -X- O O\n\n# SYM O O\nOslo NNP B-NP B-LOC\n\nYes UH O O\n",
        "# id = 1\n# O\nOslo B-LOC\n\n# id = 2\nYes O\n\n",
    ],
)
def test_files_as_they_are_found(write, text):
    assert read_labelled(write(text)) == [[("#", "O"), ("Oslo", "B-LOC")], [("Yes", "O")]]


def test_a_wrong_label_is_named_with_its_line(write):
    with pytest.raises(UserError, match="line 3: 'LOC' is no label"):
        read_labelled(write("a\tO\n\nOslo\tLOC\n"))

import numpy as np
import pytest

from lexweave.alignment.graph import build
from lexweave.alignment.graph.explore import to_networkx
from lexweave.alignment.graph.source import GraphSource
from lexweave.alignment.graph.vectors import embed_words
from lexweave.links.symmetrise import Heuristic
from lexweave.ragged import Ragged
from lexweave.text.numbered import Text
from samples import directed, graph_of, noisy_verse


def types(verses, size=10):
    tokens = Ragged.from_rows(list(verses.values()), np.int32)
    return Text(np.array(list(verses)), tokens, [str(number) for number in range(size)])


@pytest.fixture
def source(tmp_path):
    editions = {
        "a": {"1": [5, 6, 7], "2": [1], "3": [1]},
        "b": {"1": [8, 9], "3": [2]},
        "c": {"1": [3], "2": [4, 5]},
    }
    pairs = {
        "ab": {"1": ([2, 0], [-1, 1, 0]), "3": ([-1], [-1])},
        "ac": {"1": ([2], [-1, -1, 0]), "2": ([-1, 0], [1])},
    }
    for name, verses in editions.items():
        types(verses).save(tmp_path / name)
    for name, verses in pairs.items():
        directed(tuple(name), verses).save(tmp_path / name)
    files = {name: tmp_path / name for name in editions}
    GraphSource(files, files, [tmp_path / name for name in pairs], False).save(
        tmp_path / "x/source"
    )
    return GraphSource.load(tmp_path / "x/source")


def edges(graph):
    return {
        f"{a}{i}-{b}{j}": round(weight, 1)
        for (a, i), (b, j), weight in to_networkx(graph).edges(data="weight")
    }


@pytest.mark.parametrize("at_once", [1, 1000])
def test_only_linked_tokens_are_nodes(source, monkeypatch, at_once):
    monkeypatch.setattr(build, "LINKS_AT_ONCE", at_once)
    first, second, third = build.build_graphs(source, np.array(["1", "2", "3"]))
    assert edges(first) == {"a2-b0": 1, "a2-c0": 1}
    assert (first.type.tolist(), first.lengths.tolist()) == ([7, 8, 3], [3, 2, 1])
    assert (edges(second), second.type.tolist()) == ({"a0-c1": 1}, [1, 5])
    assert len(third) == 0


def test_each_link_has_the_weight_of_its_direction(source):
    (graph,) = build.build_graphs(source, np.array(["1"]), Heuristic.UNION)
    assert edges(graph) == {"a0-b1": 1, "a1-b1": 0.2, "a2-b0": 1, "a2-c0": 1}


def test_closing_needs_two_hubs_and_spares_aligned_pairs():
    graph = graph_of([1] * 5, [(0, 2), (1, 2), (0, 3), (1, 3), (0, 4)])
    aligned = np.ones((5, 5), bool)
    aligned[2:, 2:] = np.eye(3)
    assert edges(build.close(graph, aligned)).keys() - edges(graph).keys() == {"c0-d0"}


def test_non_links_swap_one_end_within_its_edition():
    graph, _ = noisy_verse(0)
    sampled = graph.sample_non_links(graph.edges, np.random.default_rng(0))
    links = np.concatenate([graph.edges, graph.edges[:, ::-1]])
    assert (sampled[:, 0] == links[:, 0]).all()
    assert (sampled[:, 1] != links[:, 1]).all()
    assert (graph.edition[sampled] == graph.edition[links]).all()
    alone = graph_of([1, 2], [(0, 1)])
    assert alone.sample_non_links(alone.edges, np.random.default_rng(0)).tolist() == [[0, 2]]


def test_translations_get_the_nearest_word_vectors():
    random = np.random.default_rng(0)
    verses = {f"{number:08}": random.permutation(60)[:6] for number in range(400)}
    other = {verse: 59 - words[random.random(6) > 0.2] for verse, words in verses.items()}
    table = embed_words([types(verses, 61), types(other, 60)], seed=0)
    first, second = (table.vectors[table.rows[start : start + 60]] for start in table.first_type)
    assert (first @ second.T).argmax(1).tolist() == list(range(59, -1, -1))
    assert table.rows[60] == 0

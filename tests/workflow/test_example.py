import runpy
from contextlib import contextmanager

import networkx as nx
import pytest

from lexweave.corpus.keyed import read_keyed
from lexweave.evaluation.gold import read_links
from lexweave.evaluation.metrics import measure
from lexweave.files import read_tsv
from lexweave.graph.explore import verse_graph
from samples import ROOT

TABLES = {"tabulate_alignment", "export_links"}
DECODING = TABLES | {"decode_scores"}
TRAINING = DECODING | {"train_gnn", "score_with_gnn"}
GRAPHS = TRAINING | {"describe_graphs"}


def table(example, name):
    return [row for _, row in read_tsv(example.folder / "results/example" / name)]


@contextmanager
def appended(path, text):
    before = path.read_bytes()
    path.write_bytes(before + text.encode())
    try:
        yield
    finally:
        path.write_bytes(before)


def test_every_method_aligns_both_pairs(example):
    rows = table(example, "alignment.tsv")
    assert len({(row["pair"], row["method"]) for row in rows}) == 20
    assert all("synthetic" in row["note"] and "paper_f1" not in row for row in rows)
    assert min(float(row["f1"]) for row in rows if row["pair"] == "eng-deu") > 0.8
    assert min(float(row["f1"]) for row in rows if row["pair"] == "fin-fra") > 0.6
    assert [row["kept"] for row in table(example, "corpus.tsv")] == ["400"] * 6


def test_exported_links_match_the_tokens_and_the_table(example):
    folder = example.folder / "results/example/links"
    links = {line.id: line.sure for line in read_links(folder / "fin__fra.gnn-tgdfa.links")}
    tokens = [line.split("\t") for line in (folder / "fin__fra.tokens").read_text().splitlines()]
    assert list(links) == [row[0] for row in tokens]
    assert tokens[1][1:3] == ["Viisas varas vihaa varasta .", "Le voleur sage déteste le voleur ."]
    gold = read_links(ROOT / "example/gold/fin-fra.txt")
    f1 = measure((links[line.id], line.sure, line.possible) for line in gold).f1
    rows = {(row["pair"], row["method"]): row for row in table(example, "alignment.tsv")}
    assert rows["fin-fra", "gnn-tgdfa"]["f1"] == f"{f1:.4f}"


def test_any_verse_comes_as_a_networkx_graph(example):
    graph = verse_graph(example.folder / "results/example", "01001003")
    assert {"Hund", "chien"} <= {graph.nodes[node]["token"] for node in graph["eng", 5]}
    assert dict(graph.nodes(data="load")) == pytest.approx(nx.load_centrality(graph))


def test_a_second_run_does_nothing(example):
    assert example.planned() == {}


@pytest.mark.parametrize(
    ("module", "text", "rules"),
    [
        ("aligners/gnn/train.py", "EDITED = 1\n", TRAINING),
        ("graph/centrality.py", "EDITED = 1\n", GRAPHS),
        ("aligners/decode.py", "EDITED = 1\n", DECODING),
        ("corpus/tokenise.py", "# a comment\n", set()),
    ],
)
def test_editing_a_stage_reruns_it_and_what_follows(example, module, text, rules):
    with appended(example.folder / "workflow/scripts/lexweave" / module, text):
        assert set(example.planned()) == rules


@pytest.mark.parametrize(
    ("settings", "rules"), [({"gnn": {"width": 8}}, TRAINING), ({"alpha": 1.5}, DECODING)]
)
def test_changing_a_setting_reruns_its_stage_and_what_follows(example, settings, rules):
    assert set(example.planned(config={"alignment": settings})) == rules


def test_a_new_edition_costs_only_its_own_pairs(example):
    editions = (example.folder / "example/editions.tsv").read_text()
    (example.folder / "example/more.tsv").write_text(editions + "new\tpbc\ttexts/nld.txt\twords\n")
    panel = ["eng", "deu", "nld", "fra", "spa", "fin"]
    jobs = example.planned(
        config={"corpus": {"editions": "example/more.tsv", "reference_editions": panel}}
    )
    assert (jobs["read_edition"], jobs["check_edition"], jobs["align_pair"]) == (1, 1, 4)


def test_the_example_is_what_its_generator_writes(tmp_path):
    runpy.run_path(str(ROOT / "example/generate.py"))["generate"](tmp_path)
    written = list(tmp_path.glob("*/*.txt"))
    assert len(written) == 8
    for path in written:
        assert read_keyed(path) == read_keyed(ROOT / "example" / path.relative_to(tmp_path))

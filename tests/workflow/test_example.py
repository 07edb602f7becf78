import runpy
from contextlib import contextmanager

import networkx as nx
import pytest
import yaml

from lexweave.alignment.graph.explore import verse_graph
from lexweave.links.files import read_links
from lexweave.links.metrics import measure
from lexweave.storage.files import read_text, read_tsv
from lexweave.tagging.conllu import read_treebanks
from lexweave.tagging.weave.tagger import Tagger
from samples import ROOT

TABLES = {
    "tabulate_alignment",
    "export_links",
    "export_weave",
    "score_by_frequency",
    "compare_variants",
}
PROJECTION = {"project_tags", "train_flair_tagger", "tabulate_tagging"}
DECODING = TABLES | PROJECTION | {"decode_scores"}
TRAINING = DECODING | {"train_gnn", "train_variant"}
TRAINING |= {"score_with_gnn", "score_with_variant", "score_projected"}
GRAPHS = TRAINING | {"describe_graphs", "align_by_communities", "draw_verse"}
WEAVE_TAGGER = {"train_weave_tagger", "export_tagger", "tabulate_tagging"}
DICTIONARIES = {"export_dictionaries", "tabulate_translation", "look_up_words"}
REPORT = {"write_report", "typeset_tables"}


def table(example, name):
    return [row for _, row in read_tsv(example.folder / "results/example" / name)]


def example_with(**sections):
    return yaml.safe_load((ROOT / "config/config.yaml").read_bytes()) | sections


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
    assert len({(row["pair"], row["method"]) for row in rows}) == 16
    assert all("synthetic" in row["note"] and "paper_f1" not in row for row in rows)
    assert min(float(row["f1"]) for row in rows if row["pair"] == "eng-deu") > 0.8
    assert min(float(row["f1"]) for row in rows if row["pair"] == "fin-fra") > 0.6
    assert [row["kept"] for row in table(example, "corpus.tsv")] == ["400"] * 6


def test_exported_links_match_the_tokens_and_the_table(example):
    folder = example.folder / "results/example/links"
    links = {line.id: line.sure for line in read_links(folder / "fin__fra.gnn-tgdfa.links").entries}
    tokens = [line.split("\t") for line in (folder / "fin__fra.tokens").read_text().splitlines()]
    assert list(links) == [row[0] for row in tokens]
    assert tokens[1][1:3] == ["Viisas varas vihaa varasta .", "Le voleur sage déteste le voleur ."]
    gold = read_links(ROOT / "example/gold/fin-fra.txt").entries
    f1 = measure((links[line.id], line.sure, line.possible) for line in gold).f1
    rows = {(row["pair"], row["method"]): row for row in table(example, "alignment.tsv")}
    assert rows["fin-fra", "gnn-tgdfa"]["f1"] == f"{f1:.4f}"


def test_any_verse_comes_as_a_networkx_graph(example):
    graph = verse_graph(example.folder / "results/example", "01001003")
    assert {"Hund", "chien"} <= {graph.nodes[node]["token"] for node in graph["eng", 5]}
    assert dict(graph.nodes(data="load")) == pytest.approx(nx.load_centrality(graph))


def test_the_target_gets_taggers_that_never_saw_its_test_verses(example):
    rows = table(example, "tagging.tsv")
    assert [row["method"] for row in rows] == ["gnn-tgdfa", "weave"]
    assert min(float(row["accuracy"]) for row in rows) > 0.8
    assert int(rows[1]["training_verses"]) == 400 - int(rows[1]["left_out_verses"]) <= 398
    folder = example.folder / "results/example/tags"
    projected = {sentence.id for sentence in read_treebanks([folder / "nld.gnn-tgdfa.conllu"])}
    assert len(projected) > 100
    assert not projected & {"01001001", "01001002"}
    tagger = Tagger.load(folder / "nld.tagger.safetensors")
    words = ["De", "koning", "zoekt", "de", "hond", "."]
    assert tagger.tag([words]) == [["DET", "NOUN", "VERB", "DET", "NOUN", "PUNCT"]]


def test_the_submission_scores_what_the_table_says(example):
    folder = example.folder / "results/example/dictionaries/example.eng-fra"
    found, gold = (
        {tuple(line.split("\t")[:2]) for line in read_text(path).splitlines() if "\t" in line}
        for path in (folder / "weave.tsv", ROOT / "example/gold/eng-fra.tsv")
    )
    rows = {(r["pair"], r["protocol"], r["method"]): r for r in table(example, "translation.tsv")}
    row = rows["eng-fra", "tiad-2020", "weave"]
    assert row["uncut_recall"] == f"{len(found & gold) / len(gold):.4f}"
    assert float(row["f1"]) > float(rows["eng-fra", "tiad-2020", "otic"]["f1"])
    assert ("eng-spa", "all-pairs", "nuig-j48-by-word") in rows


def test_the_analyses_give_their_tables_and_figures(example):
    assert {row["without"] for row in table(example, "analysis-ablations.tsv")} == {
        "nothing",
        "community",
    }
    # Intersection links as a graph, and as eflomal's own row, are the same links.
    by_graph = table(example, "analysis-communities.tsv")[0]
    rows = {(row["pair"], row["method"]): row for row in table(example, "alignment.tsv")}
    assert by_graph["f1"] == rows["eng-deu", "eflomal-feed-intersection"]["f1"]
    bins = [r for r in table(example, "analysis-frequency.tsv") if r["method"] == "gnn-tgdfa"]
    gold = [line for path in ROOT.glob("example/gold/*.txt") for line in read_links(path).entries]
    assert sum(int(row["sure_links"]) for row in bins) == sum(len(line.sure) for line in gold)
    assert len(list(example.folder.glob("results/example/*.png"))) == 8


def test_both_reports_are_made_and_every_table_is_in_latex(example):
    results = example.folder / "results/example"
    page = read_text(results / "report.html")
    assert (page.count("<img"), page.count('id="list-')) == (8, 2)
    assert {path.stem for path in results.glob("*.tex")} == {
        path.stem for path in results.glob("*.md")
    } - {"costs"}
    costs = {(row["stage"], row["step"]): row for row in table(example, "costs.tsv")}
    assert costs["corpus", "read_edition"]["jobs"] == "6"
    example.run("--report", "report.html")
    assert "alignment-reliability.png" in read_text(example.folder / "report.html")


def test_a_second_run_does_nothing(example):
    assert example.planned() == {}


@pytest.mark.parametrize(
    ("module", "text", "rules"),
    [
        ("alignment/gnn/train.py", "EDITED = 1\n", TRAINING),
        ("alignment/graph/centrality.py", "EDITED = 1\n", GRAPHS),
        ("alignment/decode.py", "EDITED = 1\n", DECODING),
        ("tagging/weave/variation.py", "EDITED = 1\n", WEAVE_TAGGER),
        (
            "translation/weave/ranker.py",
            "EDITED = 1\n",
            DICTIONARIES | {"infer_with_weave", "cross_validate_weave"},
        ),
        ("text/tokenise.py", "# a comment\n", set()),
    ],
)
def test_editing_a_stage_reruns_it_and_what_follows(example, module, text, rules):
    with appended(example.folder / "workflow/scripts/lexweave" / module, text):
        assert set(example.planned()) == (rules and rules | REPORT)


@pytest.mark.parametrize(
    ("settings", "rules"), [({"gnn": {"width": 8}}, TRAINING), ({"alpha": 1.5}, DECODING)]
)
def test_changing_a_setting_reruns_its_stage_and_what_follows(example, settings, rules):
    assert set(example.planned(config={"alignment": settings})) == rules | REPORT


def test_a_new_edition_costs_only_its_own_pairs(example):
    editions = (example.folder / "example/editions.tsv").read_text()
    (example.folder / "example/more.tsv").write_text(editions + "new\tpbc\ttexts/nld.txt\twords\n")
    panel = ["eng", "deu", "nld", "fra", "spa", "fin"]
    jobs = example.planned(
        config=example_with(corpus={"editions": "example/more.tsv", "reference_editions": panel})
    )
    assert (jobs["read_edition"], jobs["check_edition"], jobs["align_pair"]) == (1, 1, 4)
    assert (jobs["find_stems"], jobs["train_pair"]) == (1, 2)
    assert "weave_pair" not in jobs


def test_the_example_is_what_its_generator_writes(tmp_path):
    runpy.run_path(str(ROOT / "example/generate.py"))["generate"](tmp_path)
    written = list(tmp_path.glob("*/*"))
    assert len(written) == 19
    for path in written:
        assert read_text(path) == read_text(ROOT / "example" / path.relative_to(tmp_path))

import os
import re
import shutil
from hashlib import sha256
from itertools import combinations

import pytest

from lexweave.storage.files import read_tsv
from lexweave.text.formats.keyed import read_keyed
from samples import ROOT, lexweave


def test_the_cluster_config_plans_every_pair_and_the_gpu_job(fresh):
    output = fresh.run("--dry-run", "--configfile", "config/cluster.yaml")
    held = {row["edition"]: row["testaments"] for _, row in read_tsv(ROOT / "config/editions.tsv")}
    sharing = [
        pair for pair in combinations(sorted(held), 2) if {*map(held.get, pair)} != {"old", "new"}
    ]
    assert len(held) == 84
    assert (
        sorted(re.findall(r"(?m)^ +output: \S+/eflomal/\w+/(\S+)__(\S+)\.parquet", output))
        == sharing
    )
    for rule in ("train_gnn", "train_nmt", "train_flair_tagger"):
        assert "gpu=1" in re.search(rf"rule {rule}:.*?resources: [^\n]*", output, re.DOTALL)[0]


@pytest.mark.parametrize("name", ["pivot", "translation"])
def test_the_configs_that_the_manual_does_not_run_are_valid(fresh, name):
    files = ["config/papers.yaml", f"config/dev/{name}.yaml"]
    assert "weave_pair" in fresh.run("--list-rules", "--configfile", *files)


def test_the_target_can_follow_the_config_file(fresh):
    jobs = fresh.planned("--configfile", "config/papers.yaml", "alignment")
    assert (jobs["read_edition"], jobs["tabulate_alignment"]) == (84, 1)


def test_without_the_gold_texts_the_table_says_why(fresh):
    pair = {
        "editions": ["eng", "fra"],
        "gold": "example/gold/fin-fra.txt",
        "gold_texts": ["data:blinker/eng-blinker.txt", "example/texts/fra.txt"],
    }
    fresh.run("results/example/alignment.tsv", config={"alignment": {"pairs": [pair]}})
    rows = [row for _, row in read_tsv(fresh.folder / "results/example/alignment.tsv")]
    assert len(rows) == 8
    assert all("f1" not in row and "eng-blinker.txt, not found" in row["note"] for row in rows)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (
            {"alignment": {"gnn": {"widht": 3}}},
            "alignment.gnn: unknown key 'widht'; did you mean 'width'?",
        ),
        (
            {"alignment": {"verses": "gold", "pairs": [{"editions": ["eng", "fin"]}]}},
            "eng__fin has no gold",
        ),
        (
            {"tagging": {"targets": [{"edition": "eng"}], "sources": []}},
            "eng has no source in another language",
        ),
        ({"alignment": {"methods": ["weave-gold"]}}, "no pair has gold from which weave-gold can"),
        (
            {"alignment": {"weave": {"bridges": ["nl"]}}},
            "unknown edition 'nl'; did you mean 'nld'?",
        ),
        ({"alignment": {"methods": ["gnn-tgfda"]}}, "did you mean 'gnn-tgdfa'?"),
        ({"alignment": {"hubs": ["engl"]}}, "unknown edition 'engl'; did you mean 'eng'?"),
        (
            {"alignment": {"pairs": [{"editions": ["eng", "fin"], "gold": "no.txt"}]}},
            "no file no.txt",
        ),
    ],
)
def test_a_mistake_in_the_config_is_named_without_a_traceback(fresh, config, message):
    output = fresh.run("--dry-run", config=config, check=False)
    assert message in output
    assert "Traceback" not in output


def test_a_download_is_fetched_by_table_and_may_move_without_a_rerun(fresh):
    """The file is in place, so nothing is asked of the address."""
    text = (ROOT / "example/texts/eng.txt").read_bytes()
    for folder in ("here", "there"):
        (fresh.folder / folder / "owner/repo").mkdir(parents=True)
        (fresh.folder / folder / "owner/repo/eng.txt").write_bytes(text)
    with (fresh.folder / "config/downloads.tsv").open("a") as table:
        table.write(f"own\towner/repo\t{'0' * 40}\teng.txt\t{sha256(text).hexdigest()}\tx\tx\n")
    editions = fresh.folder / "example/editions.tsv"
    editions.write_text(editions.read_text().replace("texts/eng", "data:owner/repo/eng"))
    draft = "results/example/work/drafts/eng.parquet"
    here = {"data_dir": "here", "download_url": "http://127.0.0.1/{path}"}
    assert fresh.planned(draft, config=here) == {"download": 1, "read_edition": 1}
    fresh.run(draft, config=here)
    there = {"data_dir": "there", "download_url": "http://127.0.0.1/mirror/{path}"}
    assert fresh.planned(draft, config=there) == {}


def test_two_editions_and_a_few_verses_are_enough(fresh):
    texts = {
        "b": ["le chien dort", "le chat dort bien", "oui"],
        "a": ["the dog sleeps", "the cat sleeps well"],
    }
    for name, lines in texts.items():
        numbered = (f"4000100{number}\t{line}\n" for number, line in enumerate(lines, 1))
        (fresh.folder / f"{name} text.txt").write_text("".join(numbered))
    (fresh.folder / "two.tsv").write_text(
        "edition\tformat\tpath\nb\tpbc\tb text.txt\na\tpbc\ta text.txt\n"
    )
    alignment = {
        "pairs": [{"editions": ["b", "a"]}],
        "methods": ["nmf-gdfa", "gnn-tgdfa-orig"],
        "graph": {"shards": 3},
        "gnn": {"min_visits": 20},
    }
    stale = fresh.folder / "results/own/links/b__a.wadad-gdfa.links"
    stale.parent.mkdir(parents=True)
    stale.touch()
    fresh.run(config={"corpus": {"editions": "two.tsv"}, "alignment": alignment})
    assert not stale.exists()
    for method in alignment["methods"]:
        lines = read_keyed(stale.with_name(f"b__a.{method}.links"))
        assert [line.label for line in lines] == ["40001001", "40001002"]


def test_a_tagger_needs_no_alignment_pairs(fresh):
    tagging = {
        "sources": [{"edition": "eng", "train": ["example/treebanks/eng.conllu"]}],
        "targets": [{"edition": "fin"}],
    }
    config = {"corpus": {"editions": "example/editions.tsv"}, "tagging": tagging}
    jobs = fresh.planned("tagging", config=config)
    assert (jobs["train_pair"], jobs["train_weave_tagger"]) == (9, 1)
    assert not {"train_gnn", "align_pair"} & jobs.keys()


def test_a_bad_line_stops_the_run_with_its_place(fresh):
    with (fresh.folder / "example/texts/fin.txt").open("a") as file:
        file.write("stray\n")
    output = fresh.run("results/example/work/drafts/fin.parquet", check=False)
    assert "fin.txt, line 402: expected an id" in output
    assert "Traceback" not in output
    assert not list(fresh.folder.glob("results/example/work/drafts/*"))


def test_any_file_name_serves_and_a_result_is_remade_only_for_its_content(fresh):
    """The home folder cannot be written, as in many containers."""
    text = fresh.folder / "a|b" / "<b>{eng}.txt"
    text.parent.mkdir()
    shutil.copy(ROOT / "example/texts/eng.txt", text)
    editions = fresh.folder / "example/editions.tsv"
    editions.write_text(editions.read_text().replace("texts/eng.txt", str(text)))
    draft = "results/example/work/drafts/eng.parquet"
    environment = {key: value for key, value in os.environ.items() if "XDG" not in key}
    environment |= {"HOME": str(text), "PYTHONPATH": str(fresh.folder / "workflow/scripts")}
    lexweave(fresh.folder, "run", draft, env=environment)
    for script in (fresh.folder / "workflow").rglob("*.py"):
        script.touch()  # as an install does
    assert fresh.planned(draft) == {}
    text.write_text(text.read_text().replace("dog", "cat"))
    assert fresh.planned(draft) == {"read_edition": 1}


def test_no_job_replaces_a_file_of_an_aligner_that_version_0_3_stored(fresh):
    pair = {"editions": ["fin", "fra"], "train": "example/gold/fin-fra.txt"}
    config = {"corpus": {"editions": "example/editions.tsv"}, "alignment": {"pairs": [pair]}}
    plan = fresh.run("--dry-run", config=config)
    outputs = ", ".join(re.findall(r"(?m)^ +output: (.*)", plan))
    assert "links/fin__fra.weave-gold.links" in outputs
    folders = set(re.findall(r"/work/([\w-]+)/", outputs))
    assert folders == {
        "drafts",
        "editions",
        "listings",
        "stems",
        "pair-models",
        "posteriors",
        "runs",
    }
    assert not re.findall(r"\S+/links/\S+/0\.safetensors|\S+\.weave[\w-]*\.json", outputs)

import json
import subprocess
import sys

import conllu
import pytest
import torch
import yaml

from lexweave import Tagger, UserError
from lexweave.tagging import source
from lexweave.tagging.training import Settings
from lexweave.tagging.weave import tagger as weave
from samples import ROOT

STORED = ROOT / "tests/tagging/stored"
TREEBANKS = ROOT / "example/treebanks"
TAGGED = [[("The", "DET"), ("king", "NOUN")]]


def sentences(edition):
    lines = (ROOT / f"example/texts/{edition}.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[2] for line in lines[1:151]]


def pairs(language):
    parsed = conllu.parse((TREEBANKS / f"{language}.conllu").read_text(encoding="utf-8"))
    return [[(word["form"], word["upos"]) for word in words] for words in parsed]


def torch_state():
    return torch.get_num_threads(), torch.get_rng_state().tolist(), sys.float_info.min / 2


def test_text_and_files_give_the_tagger_that_lists_give_and_leave_torch_alone(tmp_path):
    texts = {name: sentences(name) for name in ("eng", "nld", "deu")}
    texts["eng"][3], texts["nld"][5], texts["deu"][7] = "", "", "zu lang " * 1000
    threads = torch.get_num_threads()
    torch.set_num_threads(3)
    before = torch_state()
    Tagger.fit(texts, "nld", {"eng": TREEBANKS / "eng.conllu"}).save(tmp_path / "text")
    tokens = {name: iter(Tagger.tokenise(lines)) for name, lines in texts.items()}
    Tagger.fit(tokens, "nld", {"eng": pairs("eng")}).save(tmp_path / "lists")
    tagger = Tagger.load(tmp_path / "text")
    assert tagger.score(TREEBANKS / "nld.conllu") > 0.95
    assert tagger.tag(["De dief zoekt.", []]) == [["DET", "NOUN", "VERB", "PUNCT"], []]
    assert torch_state() == before
    torch.set_num_threads(threads)
    assert (tmp_path / "text").read_bytes() == (tmp_path / "lists").read_bytes()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"translations": [["a"], ["b"]]}, "must be a dict"),
        ({"translations": {"eng": "The king", "nld": ["x"]}}, "expected a list of sentences"),
        ({"translations": {"eng": [None], "nld": ["x"]}}, "number 1: expected text or a list"),
        ({"translations": {"eng": [["a", 1]], "nld": ["x"]}}, "each token must be a string"),
        ({"translations": {"eng": ["a", "b"], "nld": ["x"]}}, "eng has 2, nld has 1"),
        ({"translations": {"eng": ["a", ""], "nld": ["", "x"]}}, "no sentence in common"),
        ({"target": "ndl"}, "ndl"),
        ({"sources": {}}, "one or more editions"),
        ({"sources": {"nld": TAGGED}}, "cannot also be a source"),
        ({"sources": {"eng": []}}, "holds no tagged word"),
        ({"sources": {"eng": "absent.conllu"}}, "absent.conllu"),
        ({"sources": {"eng": [[("king", "NN")]]}}, "is not a word and one of ADJ"),
        ({"sources": {"eng": [["The", "king"]]}}, "pairs"),
        ({"weights": {"eng": 0}}, "positive numbers"),
        ({"bridges": -1}, "whole number"),
        ({"test": [[("De", "DET"), ("koning", "NOUN")]]}, "every sentence of nld"),
        (
            {"sources": {"eng": pairs("eng") + pairs("nld")}, "test": TREEBANKS / "nld.conllu"},
            "also in the training data of the source eng",
        ),
    ],
)
def test_a_wrong_argument_is_named(wrong, message):
    translations = {"eng": ["The king"], "nld": ["De koning"]}
    right = {"translations": translations, "target": "nld", "sources": {"eng": TAGGED}}
    with pytest.raises(UserError, match=message):
        Tagger.fit(**right | wrong)


def test_a_tagger_of_0_3_gives_the_tags_that_it_gave():
    """Version 0.3.0 trained it on the example's Dutch treebank, and wrote down these tags."""
    given = json.loads((STORED / "0.3.0.tags.json").read_text(encoding="utf-8"))
    tags = Tagger.load(STORED / "0.3.0.tagger.safetensors").tag([*map(str.split, given)])
    assert [*map(" ".join, tags)] == [*given.values()]


def test_the_library_has_the_workflows_default_settings():
    defaults = yaml.safe_load((ROOT / "config/defaults.yaml").read_text(encoding="utf-8"))[
        "tagging"
    ]
    assert Settings.of(defaults["source_tagger"]) == source.SETTINGS
    assert Settings.of(defaults["weave"]) == weave.SETTINGS


def test_project_imports_no_flair():
    code = "import sys, lexweave.command.project, lexweave.tagging.weave.projection as _"
    check = "; sys.exit('flair' in sys.modules or 'snakemake' in sys.modules)"
    subprocess.run([sys.executable, "-c", code + check], cwd=ROOT / "workflow/scripts", check=True)

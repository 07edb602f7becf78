"""What a plain install promises, with every library of the extras hidden."""

import json
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from samples import ROOT

EXAMPLE = ROOT / "example"
TEXTS = [EXAMPLE / f"texts/{name}.txt" for name in ("eng", "deu", "nld")]
# Libraries try `fcntl` and `resource` where they exist, so those are hidden from lexweave alone.
PLAIN = """
import builtins, json, os, signal, sys
from importlib.machinery import PathFinder
hidden = json.loads(sys.argv.pop(1))
class Hiding(PathFinder):
    @classmethod
    def find_spec(cls, name, *arguments):
        return None if name in hidden else PathFinder.find_spec(name, *arguments)
sys.meta_path[sys.meta_path.index(PathFinder)] = Hiding
importing = builtins.__import__
def portable(name, names=None, *arguments, **options):
    ours = (names or {}).get("__name__", "").startswith("lexweave")
    assert not (ours and name in ("fcntl", "resource")), name
    return importing(name, names, *arguments, **options)
builtins.__import__ = portable
del os.sched_getaffinity, signal.SIGPIPE
from lexweave.command.main import main
main()
"""


def with_dependencies(requirements, found):
    for requirement in map(Requirement, requirements):
        name = canonicalize_name(requirement.name)
        if name not in found and (not requirement.marker or requirement.marker.evaluate()):
            found.add(name)
            with_dependencies(requires(name) or (), found)
    return found


@pytest.fixture(scope="module")
def hidden():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    kept = with_dependencies(project["dependencies"], {"lexweave"})
    return [
        module
        for module, distributions in packages_distributions().items()
        if not kept & set(map(canonicalize_name, distributions))
        and module not in sys.stdlib_module_names
    ]


@pytest.fixture
def plain(hidden, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "workflow/scripts"))

    def run(*arguments, succeeds=True):
        command = [sys.executable, "-c", PLAIN, json.dumps(hidden), *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode == 0) == succeeds and "Traceback" not in done.stderr, done.stderr
        return done.stdout if succeeds else done.stderr

    return run


def test_the_heavy_libraries_are_extras(hidden):
    assert {"torch", "eflomal", "flair", "snakemake", "pyarrow", "matplotlib"} <= set(hidden)


def test_it_aligns_applies_and_scores(plain):
    plain("align", *TEXTS, "--pair", "eng", "deu", "--out", "out")
    assert len(plain("apply", "out/eng__deu.model", *TEXTS[:2]).splitlines()) == 400
    rates = plain("score", EXAMPLE / "gold/eng-deu.txt", "out/eng__deu.links")
    assert float(dict(line.split("\t") for line in rates.splitlines())["f1"]) > 0.8


def test_it_infers(plain, tmp_path):
    plain("infer", *EXAMPLE.glob("dictionaries/*.tsv"), "--pair", "eng", "fra", "--out", "out.tsv")
    assert "king\troi\t" in (tmp_path / "out.tsv").read_text()


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        (["run"], "workflow"),
        (["align", *TEXTS[:2], "--method", "eflomal-gdfa"], "eflomal"),
        (["align", *TEXTS[:2], "--method", "gnn-tgdfa"], "papers"),
        (["align", *TEXTS[:2], "--gold", EXAMPLE / "gold/eng-deu.txt"], "torch"),
        (["tag", "tagger.safetensors", TEXTS[0]], "torch"),
    ],
)
def test_a_missing_extra_is_named_with_its_command(plain, arguments, extra):
    message = plain(*arguments, succeeds=False)
    assert "pip install" in message and f"[{extra}]" in message

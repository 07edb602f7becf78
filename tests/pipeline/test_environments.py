"""Each rule's conda environment, and the extras, have what its script imports."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml

from lexweave.errors import UserError
from lexweave.pipeline import imports
from lexweave.pipeline.imports import PACKAGE, SCRIPTS, check_extras, imported_names, libraries_of
from samples import ROOT

DISTRIBUTIONS = packages_distributions()
CONDA_NAMES = {
    "matplotlib-base": "matplotlib",
    "pytorch-cpu": "torch",
    "pytorch-gpu": "torch",
    "pytorch-geometric": "torch-geometric",
}
COME_WITH = {"cycler": "matplotlib", "urllib3": "requests", "llvmlite": "numba"}


def name_of(requirement):
    name = re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")
    return CONDA_NAMES.get(name, name)


def distributions_of(libraries):
    others = set(libraries) - sys.stdlib_module_names - {"lexweave"}
    return {COME_WITH.get(name) or name_of(DISTRIBUTIONS[name][0]) for name in others}


def installed_by(environment):
    *conda, pip = yaml.safe_load((ROOT / f"envs/{environment}.yaml").read_bytes())["dependencies"]
    return {*map(name_of, [*conda, *pip["pip"]])}


def test_each_rules_environment_has_what_its_script_imports():
    text = "".join(path.read_text() for path in (ROOT / "workflow/rules").glob("*.smk"))
    for name, value in re.findall(r"(?m)^(\w+_ENV) = (.*)", text):
        text = text.replace(f" {name}\n", f" {value}\n")
    rules = re.findall(r'(?s)conda:\n([^\n]*)\n.*?script:\s+"\.\./scripts/(\S+)"', text)
    assert len(rules) == text.count("script:\n")
    lacking = {
        (environment, distribution)
        for environments, script in rules
        for environment in re.findall(r"envs/([\w-]+)\.yaml", environments)
        for distribution in distributions_of(libraries_of(SCRIPTS / script))
        if distribution not in installed_by(environment)
    }
    assert not sorted(lacking)


def test_every_library_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    listed = [project["dependencies"], *(extras[e] for e in extras.keys() - {"test", "lint"})]
    names = {name.split(".")[0] for path in PACKAGE.rglob("*.py") for name in imported_names(path)}
    assert not distributions_of(names) - {name_of(entry) for entries in listed for entry in entries}
    named = re.findall(r'requiring\("(\w+)"', "".join(p.read_text() for p in PACKAGE.rglob("*.py")))
    assert {*named, *imports.EXTRA_OF.values()} <= extras.keys()


def test_a_run_names_the_extra_that_a_planned_job_lacks(monkeypatch):
    monkeypatch.setitem(sys.modules, "eflomal", None)
    check_extras([SCRIPTS / "alignment/symmetrise.py"])
    with pytest.raises(UserError, match=r"pip install .*\[eflomal\]"):
        check_extras([SCRIPTS / "alignment/align_pair.py"])

"""The package's layers, and what importing it may do."""

import json
import os
import subprocess
import sys

import pytest

from lexweave.pipeline.imports import PACKAGE, imported_names, libraries_of

LAYERS = [
    *("storage", "text", "links", "alignment", "tagging", "dictionaries", "translation"),
    *("evaluation", "report", "pipeline", "command"),
]
FORWARDING = {"corpus", "graph"}
"""These only keep two import paths that the manual has shown."""
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def layer(name):
    """The modules at the top serve all, and so come before all."""
    return LAYERS.index(name) if name in LAYERS else -1


def test_a_subpackage_imports_only_from_those_above_it():
    upward = [
        f"{module} imports {name}"
        for module in MODULES
        if module.parts[0] not in ("__init__.py", "__main__.py", *FORWARDING)
        for name in imported_names(PACKAGE / module)
        if name.startswith("lexweave.") and layer(name.split(".")[1]) > layer(module.parts[0])
    ]
    assert not upward


def test_every_subpackage_has_its_place():
    folders = {module.parts[0] for module in MODULES if module.parent.name}
    assert folders - FORWARDING == set(LAYERS)


def test_only_the_command_knows_of_snakemake():
    knowing = [m for m in MODULES if "snakemake" in imported_names(PACKAGE / m)]
    assert {module.parts[0] for module in knowing} == {"command"}


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [("command/main.py", {"psutil"}), ("pipeline/*.py", {"yaml", "jsonschema"})],
)
def test_help_and_the_snakefile_need_no_heavy_library(pattern, allowed):
    libraries = set().union(*map(libraries_of, PACKAGE.glob(pattern)))
    assert libraries - sys.stdlib_module_names <= {"lexweave", *allowed}


STATE = """
import importlib, json, logging, os, random, signal, sys, warnings
libraries, modules = json.loads(sys.argv[1])
for name in libraries:
    importlib.import_module(name)
import matplotlib, numba, numpy, pandas, pyarrow, torch

def state():
    return {
        "environment": dict(os.environ),
        "folder": os.getcwd(),
        "search path": list(sys.path),
        "recursion": sys.getrecursionlimit(),
        "signals": [repr(signal.getsignal(n)) for n in (signal.SIGINT, signal.SIGTERM)],
        "logging": [logging.root.level, len(logging.root.handlers), logging.raiseExceptions],
        "levels": [logging.getLogger(name).level for name in ("lexweave", *libraries)],
        "warnings": repr(warnings.filters),
        "random": [hash(random.getstate()), repr(numpy.random.get_state()), torch.initial_seed()],
        "numpy": [numpy.geterr(), repr(numpy.get_printoptions())],
        "arrow": [pyarrow.cpu_count(), pyarrow.io_thread_count()],
        "torch": [torch.get_num_threads(), torch.is_grad_enabled(), sys.float_info.min / 2],
        "flair": str(sys.modules["flair"].device),
        "matplotlib": repr(dict.items(matplotlib.rcParams)),
    }

before = state()
for name in modules:
    importlib.import_module(name)
print(json.dumps([key for key, value in state().items() if value != before[key]]))
"""


def test_importing_changes_no_global_state():
    """The libraries are imported first, since what they do themselves is not ours to mend."""
    modules = [module for module in MODULES if not module.name.startswith("__")]
    names = {name for module in modules for name in imported_names(PACKAGE / module, False)}
    parents = {name.rpartition(".")[0] or name for name in names if not name.startswith("lexweave")}
    ours = [".".join(("lexweave", *module.with_suffix("").parts)) for module in modules]
    environment = {k: v for k, v in os.environ.items() if k != "OMP_NUM_THREADS"}
    changed = subprocess.check_output(
        [sys.executable, "-c", STATE, json.dumps([sorted(parents), ours])],
        cwd=PACKAGE.parent,
        env=environment,
    )
    assert json.loads(changed.splitlines()[-1]) == []

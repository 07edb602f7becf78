import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from samples import ROOT


@dataclass
class Checkout:
    """A copy of the workflow that a test may edit."""

    folder: Path

    def run(self, *arguments, config=None, check=True):
        command = [sys.executable, "-m", "snakemake", "--cores", "2", *arguments]
        if config:
            (self.folder / "own.yaml").write_text(yaml.safe_dump(config))
            command += ["--configfile", "own.yaml"]
        search_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | {"PATH": search_path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode == 0) == check, done.stdout[-3000:]
        return done.stdout

    def planned(self, *arguments, config=None):
        """How many jobs of each rule a run would start."""
        output = self.run("--dry-run", *arguments, config=config)
        jobs = {rule: int(count) for rule, count in re.findall(r"(?m)^(\w+) +(\d+)$", output)}
        return {rule: count for rule, count in jobs.items() if rule not in ("all", "total")}


def copy_checkout(folder):
    for name in ("config", "envs", "example", "profiles", "workflow"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("Snakefile", "alignment", "analysis", "tagging", "translation"):
        shutil.copy(ROOT / name, folder)
    return Checkout(folder)


@pytest.fixture
def fresh(tmp_path):
    return copy_checkout(tmp_path)


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """A checkout, with a space in its path, in which the default config has run."""
    checkout = copy_checkout(tmp_path_factory.mktemp("example") / "my work")
    checkout.run()
    return checkout

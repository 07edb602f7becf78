"""The workflow outside its checkout: from a wheel, and as a module."""

import os
import subprocess
import sys
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from samples import ROOT, example_lines, lexweave

SNAKEFILE = """
import lexweave

module aligner:
    snakefile: str(lexweave.snakefile())
    config: {"corpus": {"editions": "editions.tsv"}, "alignment": {"pivot": "eng"}}

use rule * from aligner as aligner_*

rule count:
    input: "results/own/links/eng__deu.weave.links", "results/own/report.html"
    output: "count.txt"
    shell: "wc -l < {input[0]:q} > {output:q}"
"""


def test_the_wheel_carries_the_workflow(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert not [name for name in archive.namelist() if "__pycache__" in name]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    draft = "results/example/work/drafts/eng.parquet"
    done = lexweave(tmp_path, "run", draft, "--configfile", "config/config.yaml", env=environment)
    assert "site/lexweave_workflow/example/texts/eng.txt" in done.stderr
    assert (tmp_path / draft).is_file()


def test_another_workflow_can_use_it_as_a_module(write, tmp_path):
    for name in ("eng", "deu"):
        write("\n".join(example_lines(name)[:50]), name)
    write("edition\tformat\tpath\neng\tlines\teng\ndeu\tlines\tdeu\n", "editions.tsv")
    write(SNAKEFILE, "workflow/Snakefile")
    subprocess.run(
        [sys.executable, "-m", "snakemake", "-c2", "count.txt"], cwd=tmp_path, check=True
    )
    assert int((tmp_path / "count.txt").read_text()) == 50

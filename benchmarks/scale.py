"""Time, memory and AER on Hansards' 1.13 million pairs and on ten times as many, beside fast_align.

It needs the extra `benchmarks`, two cores and 10 GB of disk. A stopped run goes on from its folder.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from hansards import NAMES, write_copies, write_hansards
from lexweave.evaluation.gold_sets import load_gold_set
from lexweave.links.formats.pharaoh import LinkParser
from lexweave.links.metrics import from_counts
from lexweave.report.costs import cost_rows, read_records
from measuring import ROOT, Cost, cost_of, report

Row = dict[str, Any]
SHARDS = 8
FAST_ALIGN = """import sys, systran_align
systran_align.generate_alignment_probabilities(
    *sys.argv[1:], favor_diagonal=True, optimize_tension=True, variational_bayes=True
)"""
"""It trains both directions and writes no links, so a whole run of fast_align costs more."""


class Cases:
    def __init__(self, data: Path, work: Path) -> None:
        self.work, self.test = work, load_gold_set(data, "hansards-test")
        self.files = [work / f"{name}.txt" for name in NAMES]
        self.joined = work / "joined.txt"
        if not self.joined.exists():
            write_hansards(data, self.test, work)
        with self.joined.open("rb") as file:
            self.pairs = sum(1 for _ in file)

    def row(self, cost: Cost, links: Path | None = None, copies: int = 1) -> Row:
        row = {"pairs": self.pairs * copies, "seconds": cost.seconds}
        row |= {"cpu_seconds": cost.cpu_seconds, "gb": cost.gigabytes}
        return row | ({"aer": self.aer(links)} if links else {})

    def aer(self, path: Path) -> float:
        with path.open() as file:
            found = [
                set(LinkParser().parse(line)[1]) for line in islice(file, len(self.test.first))
            ]
        counts = [
            [len(found[row]), len(sure), len(found[row] & sure), len(found[row] & possible)]
            for row, (sure, possible) in self.test.gold.items()
        ]
        return from_counts(np.array(counts)).aer

    def fast_align(self) -> Row:
        models = (self.work / name for name in ("forward", "reverse"))
        return self.row(cost_of("-c", FAST_ALIGN, self.joined, *models))

    def align(self, cores: int, copies: int = 1) -> Row:
        folder = self.work / f"{copies}-on-{cores}"
        files = [folder / path.name for path in self.files] if copies > 1 else self.files
        for source, target in zip(self.files, files, strict=True):
            if not target.exists():
                write_copies(source, target, copies)
        options = "--tokenized", "--cores", cores, "--out", folder
        cost = cost_of("-m", "lexweave", "align", *files, *options)
        return self.row(cost, folder / "eng__fra.links", copies)

    def apply(self) -> Row:
        """Through pipes. The first line is timed in a process of its own."""
        model = self.work / "1-on-1/eng__fra.model"
        command = ["-m", "lexweave", "apply", str(model), "--cores", "1"]
        with subprocess.Popen(["cat", self.joined], stdout=subprocess.PIPE) as source:
            cost = cost_of(*command, stdin=source.stdout)
        (links := self.work / "applied.links").write_text(cost.output)
        started, pipe = time.monotonic(), subprocess.PIPE
        with subprocess.Popen([sys.executable, *command], 0, stdin=pipe, stdout=pipe) as process:
            assert process.stdin and process.stdout
            process.stdin.write(b"the house ||| la maison\n")
            process.stdout.readline()
            return self.row(cost, links) | {"first_line_seconds": time.monotonic() - started}

    def sharded(self) -> Row:
        """Each kind of job gets a row in `scale_shards.tsv`."""
        shutil.rmtree(folder := self.work / "workflow", ignore_errors=True)
        settings = {"files": [*map(str, self.files)], "pair": NAMES, "shards": SHARDS}
        config = self.work / "sharded.yaml"
        config.write_text(json.dumps({"name": "big", "sharded": settings | {"tokenized": True}}))
        cost = cost_of(
            *("-m", "snakemake", "--snakefile", ROOT / "Snakefile", "--directory", folder),
            *("--cores", 1, "--quiet", "all", "--configfile", config, "--", "sharded"),
        )
        logs = folder / "results/big/work/runs/big/logs"
        steps = {
            path: path.relative_to(logs).parts[0].split(".")[0] for path in logs.rglob("*.job.json")
        }
        records = read_records(("sharded", step, str(path)) for path, step in sorted(steps.items()))
        report(Path(__file__).with_name("scale_shards.tsv"), cost_rows(records)[:-1])
        return self.row(cost, folder / "results/big/sharded/eng__fra.links")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("work", type=Path, help="a folder for this run")
    parser.add_argument("--only", nargs="+", help="run no case but these")
    arguments = parser.parse_args()
    cases = Cases(arguments.data, arguments.work.resolve())
    steps: dict[str, Callable[[], Row]] = {
        "fast_align": cases.fast_align,
        "align": lambda: cases.align(cores=1),
        "align-two-cores": lambda: cases.align(cores=2),
        "apply": cases.apply,
        "sharded": cases.sharded,
        "align-ten-times": lambda: cases.align(cores=1, copies=10),
    }
    rows = []
    for name, step in steps.items():
        path = cases.work / f"{name}.json"
        if not path.exists() and name in (arguments.only or steps):
            path.write_text(json.dumps({"case": name} | step()))
        if path.exists():
            rows.append(json.loads(path.read_text()))
    for row in rows if rows[0]["case"] == "fast_align" else ():
        row["cpu_share_of_fast_align"] = row["cpu_seconds"] / rows[0]["cpu_seconds"]
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()

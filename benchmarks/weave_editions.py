"""Time the workflow from tokenised editions to weave's links between English and all the others.

Editions are added in steps, bridges first, so each step also shows what growth costs. The times
include Snakemake's own, and starting Python for each job.
"""

import argparse
import shutil
from pathlib import Path
from typing import Any

import yaml

from lexweave.storage.files import read_tsv
from measuring import ROOT, cost_of, report

STEPS = (8, 16, 32, 64)
CONFIGS = [ROOT / "config/papers.yaml", ROOT / "config/dev/pivot.yaml"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path, help="the results of papers.yaml")
    parser.add_argument("work", type=Path, help="a folder for this run, from which it can go on")
    parser.add_argument("--cores", type=int, default=2)
    arguments = parser.parse_args()
    steps = arguments.work / "steps.tsv"
    if not steps.exists():
        shutil.copytree(arguments.papers / "work/editions", arguments.work / "editions")
        steps.touch()
    # An unfinished step has not been counted, so it starts afresh.
    for path in arguments.work.rglob("*.parquet"):
        if path.stat().st_mtime > steps.stat().st_mtime:
            path.unlink()
    rows: list[dict[str, Any]] = [row for _, row in read_tsv(steps)]

    papers, own = (yaml.safe_load(path.read_bytes())["alignment"] for path in CONFIGS)
    corpus = read_tsv(arguments.papers / "corpus.tsv")
    tokens = {row["edition"]: int(row["tokens"]) for _, row in corpus}
    editions = list(dict.fromkeys([own["pivot"], *papers["weave"]["bridges"], *tokens]))
    seconds = float(rows[-1]["cpu_seconds"]) if rows else 0.0
    for count in (*STEPS, len(editions))[len(rows) :]:
        links = arguments.work / "runs/pivot/links"
        cost = cost_of(
            *("-m", "snakemake", "--snakefile", ROOT / "Snakefile", "--cores", arguments.cores),
            *("--rerun-triggers", "mtime", "--rerun-incomplete"),
            *("--quiet", "all", "--allowed-rules", "find_stems", "train_pair", "weave_pair"),
            *("--configfile", *CONFIGS, "--config", f"work_dir={arguments.work}", "--"),
            *(links / f"{editions[0]}__{other}/weave.parquet" for other in editions[1:count]),
        )
        seconds += cost.cpu_seconds
        rows.append(
            {
                "editions": count,
                "million_tokens": sum(tokens[name] for name in editions[:count]) / 1e6,
                "pair_models": len([*arguments.work.glob("posteriors/*.parquet")]),
                "cpu_seconds": seconds,
                "largest_job_gb": cost.gigabytes,
            }
        )
        report(steps, rows)
    shutil.copy(steps, Path(__file__).with_suffix(".tsv"))


if __name__ == "__main__":
    main()

"""Time translation inference on the v2 graph: against networkx, and as the graph grows.

Each `weave` case is a run of the workflow on 2 cores, from dictionary files to a scored dictionary.
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import yaml

import stock_translation as stock
from lexweave.dictionaries.graph import Graph, split_off
from lexweave.dictionaries.readers import read_dictionaries
from lexweave.dictionaries.rows import COLUMNS
from lexweave.translation.distance import candidates
from lexweave.translation.task import Task
from measuring import ROOT, cost_of

V2 = "shash42/ApertiumBidixGen/Tool/LangData/RDFParsed"
PAIR = ("eng", "fra")
HUB_WORDS = 5000


def time_distances(rows: pd.DataFrame) -> None:
    rest = split_off(rows, PAIR)[0]
    plain, graph = stock.entry_graph(rest), Graph.of(rest)
    candidates(Task.of(graph, PAIR))  # compiles
    start = time.process_time()
    theirs = len(stock.distances_and_keys(plain, PAIR))
    middle = time.process_time()
    ours = len(candidates(Task.of(graph, PAIR))[1])
    slow, fast = middle - start, time.process_time() - middle
    print(f"# distances and keys: {theirs} pairs by networkx, {ours} by lexweave")
    print(f"# CPU seconds: {slow:.1f} and {fast:.2f}; ratio {slow / fast:.0f}")


def with_hub(rows: pd.DataFrame) -> pd.DataFrame:
    """One Spanish word that translates thousands of nouns of both languages."""
    entries = Graph.of(rows).entries
    nouns = entries[entries.language.isin(PAIR) & (entries.pos == "noun")]
    drawn = nouns.groupby("language").sample(HUB_WORDS, random_state=0)
    ends = drawn[["word", "pos", "language"]].set_axis(COLUMNS[:3], axis=1)
    return pd.concat([rows, ends.assign(word_b="cosa", pos_b="noun", language_b="spa")])


def tenfold(rows: pd.DataFrame) -> pd.DataFrame:
    """Each entry gets, beside a translation, those of nine other rows of the same dictionary."""
    random, grouped = np.random.default_rng(0), rows.groupby(["language_a", "language_b", "pos_a"])
    copies = (
        group.assign(word_b=random.permutation(group.word_b.to_numpy()))
        for _, group in grouped
        for _ in range(9)
    )
    return pd.concat([rows, *copies])


def time_weave(case: str, pattern: Path, edges: int, folder: Path) -> None:
    task = {"pair": list(PAIR), "methods": ["weave"]}
    config = {"translation": {"dictionaries": [{"path": str(pattern)}], "tasks": [task]}}
    (folder / "own.yaml").write_text(yaml.safe_dump({"name": case} | config))
    command = ["-m", "snakemake", "-s", str(ROOT / "Snakefile"), "--quiet", "all", "--cores", "2"]
    wanted = f"results/{case}/dictionaries/own.{'-'.join(PAIR)}"
    cost = cost_of(*command, "--directory", folder, wanted, "--configfile", folder / "own.yaml")
    print(f"{case}\t{edges}\t{cost.seconds:.0f}\t{cost.gigabytes:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    files = parser.parse_args().data.resolve() / V2
    rows = read_dictionaries(sorted(files.glob("*.txt")))
    time_distances(rows)
    print("graph\tedges\tseconds\tlargest_job_gb")
    with TemporaryDirectory() as name:
        folder = Path(name)
        time_weave("v2", files / "*.txt", len(rows), folder)
        for case, change in (("hub", with_hub), ("tenfold", tenfold)):
            changed = change(rows)[COLUMNS].drop_duplicates()
            changed.to_csv(folder / f"{case}.txt", sep="\t", header=False, index=False)
            time_weave(case, folder / f"{case}.txt", len(changed), folder)


if __name__ == "__main__":
    main()

"""F1 and CPU time for fin-grc: eflomal at its defaults, and weave with more and more bridges.

Each row is a fresh process that goes from the tokenised verses of the pair to links.
"""

import argparse
from pathlib import Path

import yaml

from lexweave.alignment.graph.selection import shared_verses
from lexweave.links.gold import load_gold
from lexweave.links.links import Links
from lexweave.links.metrics import score_links
from lexweave.storage.files import read_tsv
from lexweave.text.stems import number_types
from measuring import ROOT, cost_of, report

PAIR = ("fin-helfi", "grc-helfi")
COUNTS = (0, 1, 2, 4, 8, 16)
EFLOMAL_RUNS = 3


def align(editions: Path, aligner: str, bridges: list[str]) -> Links:
    """Each side imports only what it needs, since that is timed too."""
    paths = {name: editions / f"{name}.parquet" for name in (*PAIR, *bridges)}
    verses = shared_verses([[paths[name] for name in PAIR]])
    texts = {name: number_types(path, "edition", 0, verses) for name, path in paths.items()}
    if aligner == "eflomal":
        from lexweave.alignment.eflomal import align_pair
        from lexweave.links.symmetrise import Heuristic, symmetrise

        directed = align_pair(PAIR, texts[PAIR[0]], texts[PAIR[1]], 3, 1.0, threads=1)
        return symmetrise(directed, Heuristic.GDFA)
    from lexweave.alignment.weave.pair import Pair

    from lexweave.alignment.weave.styles import STYLES
    from lexweave.alignment.weave.words import Words

    words = {name: Words.of(text) for name, text in texts.items()}
    return Pair.trained(PAIR, words).links(STYLES["tight"].links)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path, help="the results of papers.yaml")
    parser.add_argument("--one", nargs="+", help="run one aligner with these bridges, and score it")
    arguments = parser.parse_args()
    work = arguments.papers / "work"
    if arguments.one:
        links = align(work / "editions", arguments.one[0], arguments.one[1:])
        gold = load_gold(work / f"runs/papers/gold/{'__'.join(PAIR)}.parquet")
        print(score_links(links.by_verse(), gold).f1)
        return
    first = yaml.safe_load((ROOT / "config/papers.yaml").read_bytes())["alignment"]["weave"]
    others = [
        row for _, row in read_tsv(ROOT / "config/editions.tsv") if row["testaments"] != "old"
    ]
    ranked = dict.fromkeys([*first["bridges"], *(row["edition"] for row in others)])
    bridges = [name for name in ranked if name not in PAIR]
    cost_of(__file__, arguments.papers, "--one", "weave", bridges[0])  # fills numba's cache
    runs = [("eflomal", 0)] * EFLOMAL_RUNS + [("weave", n) for n in (*COUNTS, len(bridges))]
    rows = []
    for aligner, count in runs:
        cost = cost_of(__file__, arguments.papers, "--one", aligner, *bridges[:count])
        cells = {"f1": float(cost.output), "cpu_seconds": cost.cpu_seconds, "gb": cost.gigabytes}
        rows.append({"aligner": aligner, "bridges": count} | cells)
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()

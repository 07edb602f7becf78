"""weave's time and memory for one pair with a bridge, from one New Testament's verses to ten.

A long edition is several Bibles end to end, so that its vocabulary grows too.
"""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa

from lexweave.alignment.weave.pair import Pair
from lexweave.alignment.weave.styles import STYLES
from lexweave.alignment.weave.words import Words
from lexweave.storage import store
from lexweave.text.numbered import Text
from measuring import cost_of, report

NEW_TESTAMENT = 7957
BIBLES = ["deu-luther1912", "pol-ubg", "spa-rv1909"]


def align(editions: Path, verses: int) -> int:
    """Returns the number of tokens."""
    paths = [editions / f"{name}.parquet" for name in BIBLES]
    ids = [store.read(path, "edition", ["verse"]).strings("verse") for path in paths]
    shared = np.intersect1d(np.intersect1d(ids[0], ids[1]), ids[2])
    words = {}
    for turn, name in enumerate(BIBLES):
        needed = (paths[turn:] + paths[:turn])[: verses // len(shared) + 1]
        tables = [store.read(path, "edition", ["verse", "tokens"], shared).table for path in needed]
        tokens = pa.concat_tables(tables)["tokens"][:verses].combine_chunks()
        words[name] = Words.of(
            Text.of_tokens(np.char.zfill(np.arange(verses).astype(str), 8), tokens)
        )
    Pair.trained(BIBLES[:2], words).links(STYLES["tight"].links)
    return sum(len(own.text.tokens.values) for own in words.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path, help="the results of papers.yaml")
    parser.add_argument("--one", type=int, help="align so many verses")
    arguments = parser.parse_args()
    if arguments.one:
        print(align(arguments.papers / "work/editions", arguments.one))
        return
    cost_of(__file__, arguments.papers, "--one", 100)  # fills numba's cache
    rows = []
    for verses in np.multiply(NEW_TESTAMENT, (1, 2, 5, 10)):
        cost = cost_of(__file__, arguments.papers, "--one", verses)
        size = {"verses": verses, "million_tokens": int(cost.output) / 1e6}
        rows.append(size | {"cpu_seconds": cost.cpu_seconds, "gb": cost.gigabytes})
    report(Path(__file__).with_suffix(".tsv"), rows)


if __name__ == "__main__":
    main()

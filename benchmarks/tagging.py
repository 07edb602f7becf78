"""Time weave's saved tagger against the Flair tagger on mBERT, from a finished run.

Both tag the same verses on one core, from lists of words to tags, after loading and a warm-up.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from lexweave.devices import pick_device
from lexweave.tagging.bert_tagger import load_bert_tagger
from lexweave.tagging.flair_tagger import set_up_flair, tag_with_flair
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.numbered import Text


def words_per_second(tag: Callable[[list[list[str]]], object], verses: list[list[str]]) -> float:
    tag(verses[:2])
    start = time.process_time()
    tag(verses)
    return sum(map(len, verses)) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="such as results/papers")
    parser.add_argument("edition", help="a target with the methods weave and gnn-tgdfa")
    arguments = parser.parse_args()
    results, edition = arguments.results, arguments.edition
    set_up_flair(pick_device(0, threads=1))
    folder = results / "work/runs" / results.name / "tagging" / edition
    flair = load_bert_tagger(folder / "gnn-tgdfa/weights.safetensors")
    weave = Tagger.load(results / "tags" / f"{edition}.tagger.safetensors")
    text = Text.of_edition(results / "work/editions" / f"{edition}.parquet")
    print("verses\tflair_words_per_second\tweave_words_per_second\tratio")
    for size in (10, 200):
        verses = text.take(
            np.random.default_rng(size).permutation(len(text.ids))[:size]
        ).sentences()
        slow = words_per_second(lambda some: tag_with_flair(flair, Text.of(some)), verses)
        fast = words_per_second(weave.tag, verses)
        print(f"{len(verses)}\t{slow:.0f}\t{fast:.0f}\t{fast / slow:.0f}")


if __name__ == "__main__":
    main()

"""Hansards as two line-parallel files, as it is or several times as long."""

import string
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO

import numpy as np

from lexweave.evaluation.gold_sets import GoldSet, SentencePair, hansards_training

NAMES = ("eng", "fra")
RESPELT = 0.25
"""Of the words, in each copy. By Heaps' law, ten times the text has three times as many."""
COMMON = 5000
"""So many words are the same in every copy."""


def write_hansards(data: Path, test: GoldSet, folder: Path) -> None:
    """Each language in a file, and both in `joined.txt`. The test set's rows come first."""
    pairs = chain(map(SentencePair, test.first, test.second), hansards_training(data))
    with (
        _open(folder / "eng.txt") as english,
        _open(folder / "fra.txt") as french,
        _open(folder / "joined.txt") as both,
    ):
        for first, second in ((" ".join(pair.first), " ".join(pair.second)) for pair in pairs):
            print(first, file=english)
            print(second, file=french)
            print(first, "|||", second, file=both)


def write_copies(source: Path, target: Path, copies: int) -> None:
    """In each further copy some rarer words are new ones, stems and all."""
    words = [word for word, _ in Counter(chain.from_iterable(_sentences(source))).most_common()]
    random = np.random.default_rng(len(words))
    with _open(target) as file:
        for copy in range(copies):
            letters = "".join(random.permutation([*string.ascii_lowercase]))
            cipher = str.maketrans(string.ascii_lowercase, letters)
            drawn = random.permutation(words[COMMON:])[: int(RESPELT * len(words)) if copy else 0]
            new = {word: word.translate(cipher) for word in drawn.tolist()}
            for tokens in _sentences(source):
                file.write(" ".join(map(new.get, tokens, tokens)) + "\n")


def _sentences(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8", newline="\n") as file:
        yield from (line[:-1].split(" ") for line in file)


def _open(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("w", encoding="utf-8", newline="\n")

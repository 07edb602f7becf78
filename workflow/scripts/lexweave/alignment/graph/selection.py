"""Which verses get a graph."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage import store
from lexweave.storage.files import StrPath


def shared_verses(pairs: Iterable[Sequence[StrPath]]) -> Array:
    """The verses that at least one of these pairs of stored editions has."""
    verses = []
    for pair in pairs:
        first, second = (store.read(path, "edition", ["verse"]).strings("verse") for path in pair)
        verses.append(np.intersect1d(first, second, assume_unique=True))
        if not len(verses[-1]):
            raise UserError(f"{' and '.join(Path(p).stem for p in pair)} have no verse in common")
    return np.unique(np.concatenate(verses))


def sample_verses(verses: Array, count: int, seed: int) -> Array:
    return np.sort(np.random.default_rng(seed).permutation(verses)[:count])


def save_verses(path: StrPath, verses: Array) -> None:
    store.write(path, "verses", {"verse": verses})


def load_verses(path: StrPath, shard: int = 0, shards: int = 1) -> Array:
    """One of `shards` runs of neighbouring verses, so that a job reads little of each file."""
    return np.array_split(store.read(path, "verses").strings("verse"), shards)[shard]

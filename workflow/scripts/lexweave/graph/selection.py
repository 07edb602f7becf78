"""Which verses get a graph."""

from collections.abc import Iterable

import numpy as np

from lexweave import store
from lexweave.errors import UserError
from lexweave.files import StrPath
from lexweave.ragged import Array


def shared_verses(links: Iterable[StrPath]) -> Array:
    """The verses that at least one of these aligned pairs has."""
    verses = []
    for path in links:
        stored = store.read(path, "directed", ["verse"])
        if not stored.table.num_rows:
            raise UserError("{} and {} have no verse in common".format(*stored.details["editions"]))
        verses.append(stored.strings("verse"))
    return np.unique(np.concatenate(verses))


def sample_verses(verses: Array, count: int, seed: int) -> Array:
    return np.sort(np.random.default_rng(seed).permutation(verses)[:count])


def save_verses(path: StrPath, verses: Array) -> None:
    store.write(path, "verses", {"verse": verses})


def load_verses(path: StrPath, shard: int = 0, shards: int = 1) -> Array:
    """One of `shards` runs of neighbouring verses, so that a job reads little of each file."""
    return np.array_split(store.read(path, "verses").strings("verse"), shards)[shard]

"""Vectors of a dictionary's words, as a function from words to a matrix."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import pandas as pd

from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath

Embed = Callable[[Sequence[str]], Array]
NOT_EMBEDDED = "properNoun"
"""Names are a third of some dictionaries, and their spelling says as much as an encoder."""


def words_to_embed(rows: pd.DataFrame, language: str) -> list[str]:
    sides = (
        rows[f"word_{side}"][
            (rows[f"language_{side}"] == language) & (rows[f"pos_{side}"] != NOT_EMBEDDED)
        ]
        for side in "ab"
    )
    return sorted(pd.concat(sides).unique())


def save_vectors(path: StrPath, words: Sequence[str], embed: Embed) -> None:
    tensors.write(path, "word-vectors", {"vectors": embed(words)}, words=words)


def load_vectors(paths: Iterable[StrPath]) -> Embed:
    arrays, details = zip(*(tensors.read(path, "word-vectors") for path in paths), strict=True)
    vectors = np.concatenate([stored["vectors"] for stored in arrays])
    listed = (word for stored in details for word in stored["words"])
    rows = {word: row for row, word in enumerate(listed)}
    return lambda words: vectors[[rows[word] for word in words]]

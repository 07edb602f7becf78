"""The translation graph: a node for each entry, which is a language, a word and its POS."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lexweave.dictionaries.apertium import v1_spelling
from lexweave.dictionaries.names import LanguagePair
from lexweave.dictionaries.rows import COLUMNS
from lexweave.ragged import Array

ENTRY = ["language", "word", "pos"]
_SWAPPED = dict(zip(COLUMNS, COLUMNS[3:] + COLUMNS[:3], strict=True))


def split_off(rows: pd.DataFrame, pair: LanguagePair) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The translations of all other pairs, and this pair's own with its first language first."""
    forward, backward = (
        (rows.language_a == a) & (rows.language_b == b) for a, b in (pair, pair[::-1])
    )
    held_out = pd.concat([rows[forward], rows[backward].rename(columns=_SWAPPED)])
    return rows[~(forward | backward)], held_out.drop_duplicates(COLUMNS)


def both_ways(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([rows, rows.rename(columns=_SWAPPED)])


@dataclass(frozen=True, eq=False)
class Graph:
    entries: pd.DataFrame
    """Sorted, so that nothing depends on the order of files or rows."""
    adjacency: csr_array
    lossy: bool

    @classmethod
    def of(cls, rows: pd.DataFrame) -> "Graph":
        ends = _ends(_with_pos(rows[COLUMNS]))
        grouped = ends.groupby(ENTRY, sort=True)
        entries = grouped.size().index.to_frame(index=False)
        nodes = grouped.ngroup().to_numpy(np.int32)
        others = np.roll(nodes, len(nodes) // 2)
        adjacency = csr_array(
            (np.ones(len(nodes), np.float32), (nodes, others)), (len(entries),) * 2
        )
        adjacency.data[:] = 1
        return cls(entries, adjacency, bool(rows.lossy.any()))

    @cached_property
    def languages(self) -> list[str]:
        return list(self.entries.language.unique())

    @cached_property
    def language(self) -> Array:
        """Each entry's place in `languages`."""
        return pd.factorize(self.entries.language)[0]

    @cached_property
    def pos(self) -> Array:
        """Each entry's place in `pos_names`."""
        return pd.Index(self.pos_names).get_indexer(self.entries.pos)

    @cached_property
    def pos_names(self) -> Array:
        return np.array(sorted(self.entries.pos.unique()), object)

    @cached_property
    def word(self) -> Array:
        """A number for each language and spelling, which its entries share."""
        return self.entries.groupby(ENTRY[:2], sort=True).ngroup().to_numpy()

    @cached_property
    def spelling(self) -> Array:
        return self.entries.word.to_numpy(object)

    def nodes_of(self, language: str) -> Array:
        number = self.languages.index(language) if language in self.languages else -1
        return np.flatnonzero(self.language == number)

    def spelt(self, words: Iterable[str]) -> list[str]:
        """Words from elsewhere, as this graph would spell them."""
        return [*map(v1_spelling, words)] if self.lossy else list(words)


def _ends(rows: pd.DataFrame) -> pd.DataFrame:
    """The first entry of every row, then the second of every row."""
    sides = (rows[[f"{name}_{side}" for name in ENTRY]].set_axis(ENTRY, axis=1) for side in "ab")
    return pd.concat(sides, ignore_index=True)


def _with_pos(rows: pd.DataFrame) -> pd.DataFrame:
    """A translation with no POS takes those of its words elsewhere, or it would join nothing."""
    bare = (rows.pos_a == "") & (rows.pos_b == "")
    tagged, waiting = rows[~bare], rows[bare].reset_index(drop=True)
    while len(waiting) and len(tagged):
        known = _ends(tagged).drop_duplicates()
        offers = pd.concat(
            waiting.reset_index().merge(
                known, left_on=[f"language_{side}", f"word_{side}"], right_on=ENTRY[:2]
            )
            for side in "ab"
        )
        if offers.empty:
            break
        votes = offers.groupby(["index", "pos"]).size()
        chosen = votes[votes == votes.groupby("index").transform("max")].index.to_frame(index=False)
        pos = chosen.pos.to_numpy()
        tagged = pd.concat([tagged, waiting.loc[chosen["index"]].assign(pos_a=pos, pos_b=pos)])
        waiting = waiting.drop(chosen["index"].unique())
    return pd.concat([tagged, waiting])

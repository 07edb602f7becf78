"""Small parts of a graph of dictionaries."""

from collections.abc import Iterable

import pandas as pd

from lexweave.dictionaries.graph import split_off
from lexweave.dictionaries.names import LanguagePair
from lexweave.translation.weave.shipped.sources import ENCODED_IN_PART, PIVOT_INITIALS


def through(rows: pd.DataFrame, pair: LanguagePair, pivots: Iterable[str]) -> pd.DataFrame:
    """The dictionaries that join each of the pair's languages to each pivot language."""
    return pd.concat(split_off(rows, (end, pivot))[1] for pivot in pivots for end in pair)


def encoded_part(rows: pd.DataFrame, language: str) -> pd.DataFrame:
    """The translations whose words of this language are given to the encoder."""
    if language not in ENCODED_IN_PART:
        return rows
    listed = split_off(rows, (language, "spa"))[1]
    return listed[listed.word_b.str[0].isin([*PIVOT_INITIALS])]

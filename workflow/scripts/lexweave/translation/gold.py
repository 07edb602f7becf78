"""The dictionaries that a task is scored against."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import pandas as pd
from anyascii import anyascii

from lexweave.dictionaries.apertium import v1_spelling
from lexweave.dictionaries.graph import split_off
from lexweave.dictionaries.names import LanguagePair
from lexweave.dictionaries.readers import dictionary_file, read_files
from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.storage.frames import read_frame, write_frame


class Gold(NamedTuple):
    name: str
    held_out: bool
    """Whether it is the graph's own dictionary of the pair."""
    pairs: pd.DataFrame
    """`source` and `target`, and `pos` if that counts."""
    uncut: int
    """Its size before pairs with a word outside the graph were cut."""


def _distinct(rows: pd.DataFrame, ignore_pos: bool) -> pd.DataFrame:
    pairs = rows[["word_a", "word_b", "pos_a"]].set_axis(["source", "target", "pos"], axis=1)
    without = ignore_pos or (pairs.pos == "").any()
    return (pairs.drop(columns="pos") if without else pairs).drop_duplicates()


def held_out_gold(name: str, rows: pd.DataFrame, pair: LanguagePair) -> list[Gold]:
    """The graph's own dictionary of the pair, if it has one."""
    pairs = _distinct(split_off(rows, pair)[1], ignore_pos=False)
    return [Gold(name, True, pairs, len(pairs))] if len(pairs) else []


def outside_gold(
    path: StrPath, settings: Mapping[str, Any], rows: pd.DataFrame, pair: LanguagePair
) -> Gold:
    """Cut, as TIAD does, to the pairs whose two words are both in the graph of `rows`."""
    rows_of_file = read_files([dictionary_file(path, settings.get("languages"))], pair)
    listed = split_off(rows_of_file, pair)[1]
    if listed.empty:
        raise UserError(f"{path} is no dictionary of {pair[0]}-{pair[1]}")
    if rows.lossy.any():
        listed = listed.assign(
            word_a=listed.word_a.map(v1_spelling), word_b=listed.word_b.map(v1_spelling)
        )
    pairs = _distinct(listed, settings.get("ignore_pos", False))
    initial = pairs.source.map(lambda word: anyascii(word).lower()[:1])
    if "only_initials" in settings:
        pairs = pairs[initial.isin([*settings["only_initials"]])]
    elif "except_initials" in settings:
        pairs = pairs[~initial.isin([*settings["except_initials"]])]
    source, target = (
        {*rows.word_a[rows.language_a == language].tolist()}
        | {*rows.word_b[rows.language_b == language].tolist()}
        for language in pair
    )
    cut = pairs[pairs.source.isin(source) & pairs.target.isin(target)]
    if cut.empty:
        raise UserError(f"no pair of {path} has both its words in the dictionaries")
    return Gold(settings["name"], False, cut, len(pairs))


def save_gold(path: StrPath, golds: Iterable[Gold]) -> None:
    frames, sets = [pd.DataFrame(columns=["gold", "source", "target", "pos"])], []
    for name, held_out, pairs, uncut in golds:
        frames.append(pairs.assign(gold=name))
        sets.append([name, held_out, list(pairs), uncut])
    write_frame(path, "dictionary-gold", pd.concat(frames).astype(str), sets=sets)


def load_gold(path: StrPath) -> list[Gold]:
    frame = read_frame(path, "dictionary-gold")
    return [
        Gold(name, held_out, frame.loc[frame.gold == name, columns], uncut)
        for name, held_out, columns, uncut in frame.attrs["sets"]
    ]


def held_out_dictionary(path: StrPath, purpose: str) -> pd.DataFrame:
    for gold in load_gold(path):
        if gold.held_out:
            return gold.pairs
    raise UserError(f"{purpose} needs a pair that has a dictionary in the graph")

"""The groups of words as a table, with a column for each edition."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexweave.alignment.weave.groups import ALONE, group_tokens
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.links.export import write_lines
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text


def write_groups(path: StrPath, editions: Mapping[str, StrPath], legs: Sequence[StrPath]) -> None:
    write_lines(path, _blocks(editions, legs))


def _blocks(editions: Mapping[str, StrPath], legs: Sequence[StrPath]) -> Iterator[list[list[str]]]:
    yield [pa.array([name]) for name in ("verse", *editions)]
    own = [store.read(file, "edition", ["verse"]).strings("verse") for file in editions.values()]
    verses = np.unique(np.concatenate(own))
    for start in range(0, len(verses), store.VERSES_PER_ROW_GROUP):
        yield _columns(editions, legs, verses[start : start + store.VERSES_PER_ROW_GROUP])


def _columns(
    editions: Mapping[str, StrPath], legs: Sequence[StrPath], verses: Array
) -> list[list[str]]:
    """A cell has `position:token` for each of the edition's words in the group."""
    texts, tokens = {}, {}
    for name, path in editions.items():
        stored = store.read(path, "edition", ["verse", "tokens"], verses)
        tokens[name] = stored.table["tokens"].combine_chunks()
        texts[name] = Text.of_tokens(stored.strings("verse"), tokens[name])
    groups = group_tokens(texts, (Posteriors.load(path, verses) for path in legs))
    # Groups are listed by verse, and in a verse by their first word in the first edition with one.
    places = [verses.searchsorted(t.ids)[t.tokens.row_of_value] for t in texts.values()]
    numbers, first = np.unique(np.concatenate([*groups.values()]), return_index=True)
    numbers, first = numbers[numbers != ALONE], first[numbers != ALONE]
    verse = np.concatenate(places)[first]
    order = np.lexsort((first, verse))
    row_of_group = np.argsort(order)
    columns = [verses[verse[order]].tolist()]
    for name, text in texts.items():
        members = np.flatnonzero(groups[name] != ALONE)
        rows = row_of_group[numbers.searchsorted(groups[name][members])]
        members = members[np.argsort(rows, stable=True)]
        positions = members - text.tokens.offsets[text.tokens.row_of_value[members]]
        words = tokens[name].flatten().take(members)
        cells = pc.binary_join_element_wise(pc.cast(positions, words.type), words, ":")
        offsets = Ragged.from_lengths(rows, np.bincount(rows, minlength=len(order))).offsets
        columns.append(
            pc.binary_join(pa.LargeListArray.from_arrays(offsets, cells), " ").to_pylist()
        )
    return columns

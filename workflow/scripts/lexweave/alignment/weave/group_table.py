"""The groups of words as a table, with a column for each edition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from lexweave.alignment.weave.groups import ALONE, group_tokens
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.links.columns import chosen, encoded, joined, lines, numerals, paired
from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath, replacing
from lexweave.text.numbered import Text


def write_groups(path: StrPath, editions: Mapping[str, StrPath], pairs: Sequence[StrPath]) -> None:
    """From stored editions, and the stored posteriors of some pairs of them."""
    write_table(path, editions, _stored_blocks(editions, pairs))


def _stored_blocks(editions: Mapping[str, StrPath], pairs: Sequence[StrPath]) -> Iterator[bytes]:
    ids = [store.read(file, "edition", ["verse"]).strings("verse") for file in editions.values()]
    verses = np.unique(np.concatenate(ids))
    for start in range(0, len(verses), store.VERSES_PER_ROW_GROUP):
        some = verses[start : start + store.VERSES_PER_ROW_GROUP]
        texts = {name: Text.of_edition(file, some) for name, file in editions.items()}
        posteriors = (Posteriors.load(file, some) for file in pairs)
        yield group_lines(texts, posteriors, some, some.tolist())


def write_table(path: StrPath, editions: Iterable[str], blocks: Iterable[bytes]) -> None:
    with replacing(path) as partial, partial.open("wb") as file:
        file.write("\t".join(["verse", *editions]).encode() + b"\n")
        file.writelines(blocks)


def group_lines(
    texts: Mapping[str, Text], posteriors: Iterable[Posteriors], ids: Array, names: Sequence[str]
) -> bytes:
    """`ids` are all those of the texts, in order, and `names` is what each is written as.

    A cell has `position:token` for each of the edition's words in the group.
    """
    groups = group_tokens(texts, posteriors)
    # Groups are listed by verse, and in a verse by their first word in the first edition with one.
    places = [ids.searchsorted(t.ids)[t.tokens.row_of_value] for t in texts.values()]
    numbers, first = np.unique(np.concatenate([*groups.values()]), return_index=True)
    numbers, first = numbers[numbers != ALONE], first[numbers != ALONE]
    verse = np.concatenate(places)[first]
    order = np.lexsort((first, verse))
    row_of_group = np.argsort(order)
    columns = [chosen(encoded(names), verse[order])]
    for name, text in texts.items():
        members = np.flatnonzero(groups[name] != ALONE)
        rows = row_of_group[numbers.searchsorted(groups[name][members])]
        members = members[np.argsort(rows, stable=True)]
        positions = members - text.tokens.offsets[text.tokens.row_of_value[members]]
        words = Ragged.joined([encoded(text.vocabulary), numerals(positions.max(initial=0))])
        cells = paired(words, [len(text.vocabulary) + positions, text.tokens.values[members]], ":")
        sizes = np.bincount(rows, minlength=len(order))
        columns.append(joined(cells, Ragged.from_lengths(np.arange(len(cells)), sizes)))
    return lines(columns)

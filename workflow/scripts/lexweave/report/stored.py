"""The workflow's files, loaded as the page takes them."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lexweave.links.gold import load_gold
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.report.explorer import LinkSet, bridge_link_set, gold_link_set, pack_explorer
from lexweave.report.page import WordList
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.bible.verses import BOOK_NUMBERS
from lexweave.text.numbered import Text

_BOOKS = {number: code for code, number in BOOK_NUMBERS.items()}


def stored_explorer(
    editions: Mapping[str, StrPath],
    sets: Sequence[Mapping[str, Any]],
    listing: StrPath | None,
    most: int,
) -> Iterator[str]:
    """Each of `sets` is a `LinkSet`'s fields, with a `path` in place of its links.

    `listing` gives the verses' names and order; without it they are those of the Bible.
    """
    link_sets = [_link_set(**fields) for fields in sets]
    asked = [link_set for link_set in link_sets if link_set.kind == "links"] or link_sets
    linked = np.unique(np.concatenate([link_set.links.verses for link_set in asked]))
    verses, names = _ordered(linked, listing)
    texts = {name: Text.of_edition(path, np.sort(verses[:most])) for name, path in editions.items()}
    return pack_explorer(texts, link_sets, verses, names, most)


def stored_word_list(title: str, path: StrPath) -> WordList:
    with Path(path).open(encoding="utf-8", newline="") as file:
        columns = zip(*csv.reader(file, delimiter="\t"), strict=True)
        return WordList(title, {column[0]: column[1:] for column in columns})


def _ordered(verses: Array, listing: StrPath | None) -> tuple[Array, list[str]]:
    if listing is None:
        names = [
            f"{_BOOKS.get(int(v[:2]), v[:2])} {int(v[2:5])}:{int(v[5:])}" for v in verses.tolist()
        ]
        return verses, names
    lines = store.read(listing, "listing", ["label", "own_id"]).table.to_pydict()
    numbered = enumerate(zip(lines["label"], lines["own_id"], strict=True), 1)
    shown = set(verses.tolist())
    named = {verse: label or str(number) for number, (label, verse) in numbered if verse in shown}
    named |= {verse: verse for verse in sorted(shown - named.keys())}
    return np.array(list(named)), list(named.values())


def _link_set(editions: Sequence[str], label: str, kind: str, path: StrPath) -> LinkSet:
    if kind == "gold":
        gold: dict[str, tuple[set[tuple[int, int]], set[tuple[int, int]]]] = {}
        for line in (line for line in load_gold(path) if line.verse):
            sure, possible = gold.setdefault(line.verse, (set(), set()))
            sure |= line.sure
            possible |= line.possible
        return gold_link_set(editions, np.array(list(gold)), list(gold.values()))
    if kind == "links":
        return LinkSet(editions, label, Links.load(path))
    return bridge_link_set(editions, Links.of(store.read(path, kind)))

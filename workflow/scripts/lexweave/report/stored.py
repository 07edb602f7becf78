"""The workflow's files, loaded as the page takes them."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lexweave.alignment.weave.corpus import SENTENCES_IN_A_BLOCK
from lexweave.links.columns import encoded
from lexweave.links.gold import load_gold
from lexweave.links.lexicon import count_links
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.report.explorer import (
    Doubts,
    LinkSet,
    ShownText,
    bridge_link_set,
    gold_link_set,
    pack_explorer,
    sample_rows,
)
from lexweave.report.review.ranking import Review
from lexweave.report.review.signs import signs_of
from lexweave.report.word_lists import WordList, dictionary_list
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.edition import REPLACED
from lexweave.text.numbered import Text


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
    reviewed: dict[tuple[str, ...], Doubts] = {}
    for number, one in enumerate(link_sets):
        if one.kind == "links" and (pair := tuple(one.editions)) not in reviewed:
            reviewed[pair] = _doubts(one, editions)
            link_sets[number] = one._replace(doubts=reviewed[pair])
    names = _names(linked, listing)
    verses = np.array([*names])
    kept = np.isin(verses, [verse for doubts in reviewed.values() for verse in doubts])
    kept[sample_rows(len(verses), most)] = True
    texts = {
        name: _shown(path, np.sort(verses[kept]), names if listing else {})
        for name, path in editions.items()
    }
    return pack_explorer(texts, link_sets, verses[kept], len(verses))


def stored_dictionary(title: str, path: StrPath) -> WordList:
    with Path(path).open(encoding="utf-8", newline="") as file:
        columns = zip(*csv.reader(file, delimiter="\t"), strict=True)
        return dictionary_list(title, {column[0]: column[1:] for column in columns})


def _shown(path: StrPath, verses: Array, names: Mapping[str, str]) -> ShownText:
    text = Text.of_edition(path, verses)
    if names:
        return ShownText(text, [names[verse] for verse in text.ids.tolist()])
    own_ids = store.read(path, "edition", ["verse", "own_ids"], verses).table["own_ids"].to_pylist()
    return ShownText(text, ["+".join(ids).replace(REPLACED, "") for ids in own_ids])


def _doubts(link_set: LinkSet, editions: Mapping[str, StrPath]) -> Doubts:
    verses, (first, second) = link_set.links.verses, link_set.editions
    if not len(verses):
        return {}
    rows = np.arange(len(verses))
    links = Links.chained([link_set.links], rows)
    found = (Text.of_edition(editions[name], verses).within(verses) for name in (first, second))
    texts = [Text(rows, text.tokens, text.vocabulary) for text in found]
    review = Review((first, second), len(rows))
    for part in np.array_split(rows, len(rows) // SENTENCES_IN_A_BLOCK + 1):
        signs = signs_of([text.take(part).compact() for text in texts], links.within(part))
        review.add(part, encoded(verses[part].tolist()), signs)
    lexicon = count_links(links, [text.lowered() for text in texts])
    review.look_next_door(lexicon, [text.take(review.neighbourhood()).compact() for text in texts])
    return {verses[row]: doubt for row, doubt in review.doubts().items()}


def _names(verses: Array, listing: StrPath | None) -> dict[str, str]:
    """In the order in which they are shown."""
    named, shown = {}, set(verses.tolist())
    if listing is not None:
        lines = store.read(listing, "listing", ["label", "own_id"]).table.to_pydict()
        numbered = enumerate(zip(lines["label"], lines["own_id"], strict=True), 1)
        named = {verse: label or str(n) for n, (label, verse) in numbered if verse in shown}
    return named | {verse: verse for verse in sorted(shown - named.keys())}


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

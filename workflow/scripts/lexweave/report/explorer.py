"""The tokens and links behind the alignment explorer. `explorer.js` reads what this packs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow.compute as pc

from lexweave.links.gold import load_gold
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.report.packing import packed, packed_json
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.bible.verses import BOOK_NUMBERS

VERSES_PER_CHUNK = 256
LEAST_AGREEMENT = 0.4
"""A leg also holds its unlikely links, which are not shown."""
NO_CONFIDENCE = 255

_BOOKS = {number: code for code, number in BOOK_NUMBERS.items()}


def pack_explorer(
    editions: Mapping[str, StrPath],
    sets: Sequence[Mapping[str, Any]],
    listing: StrPath | None,
    most_verses: int,
) -> Iterator[str]:
    """Each of `sets` has its `editions`, a `label`, a `kind` (links, leg or gold) and a `path`.

    `listing` gives the verses' names and order; without it they are those of the Bible.
    """
    links = [_load(own["kind"], own["path"]) for own in sets]
    # PairPosteriors come into it only where no pair was asked for.
    asked = [own for own, about in zip(links, sets, strict=True) if about["kind"] == "links"]
    verses, names = _ordered(
        np.unique(np.concatenate([own.verses for own in asked or links])), listing
    )
    total, verses = len(verses), verses[:most_verses]
    golden = [own.verses for own, about in zip(links, sets, strict=True) if about["kind"] == "gold"]
    yield packed_json(
        "explorer-index",
        {
            "editions": list(editions),
            "sets": [{key: own[key] for key in ("editions", "label", "kind")} for own in sets],
            "ids": verses.tolist(),
            "names": names[:most_verses],
            "gold": np.flatnonzero(np.isin(verses, np.concatenate([verses[:0], *golden]))).tolist(),
            "total": total,
            "chunk": VERSES_PER_CHUNK,
        },
    )
    texts = [_texts(path, verses) for path in editions.values()]
    for start in range(0, len(verses), VERSES_PER_CHUNK):
        rows = slice(start, start + VERSES_PER_CHUNK)
        buffers = ["\n".join(own[rows]).encode() for own in texts]
        for own in links:
            buffers += _buffers(own.within(verses[rows]))
        sizes = np.array([*map(len, buffers)], "<u4").tobytes()
        yield packed(f"explorer-{start // VERSES_PER_CHUNK}", sizes + b"".join(buffers))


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


def _texts(edition: StrPath, verses: Array) -> list[str]:
    table = store.read(edition, "edition", ["verse", "tokens"], np.sort(verses)).table
    texts = pc.binary_join(table["tokens"], " ").to_pylist()
    by_verse = dict(zip(table["verse"].to_pylist(), texts, strict=True))
    return [by_verse.get(verse, "") for verse in verses.tolist()]


def _load(kind: str, path: StrPath) -> Links:
    """Sure gold has the confidence 1, and possible gold one half."""
    if kind == "gold":
        weights: dict[str, dict[tuple[int, int], float]] = {}
        for line in (line for line in load_gold(path) if line.verse):
            own = dict.fromkeys(line.possible, 0.5) | dict.fromkeys(line.sure, 1.0)
            weights.setdefault(line.verse, {}).update(own)
        rows = [weights[verse] for verse in sorted(weights)]
        first, second = (
            Ragged.from_rows([[e[n] for e in row] for row in rows], int) for n in (0, 1)
        )
        confidence = Ragged.from_rows([[*row.values()] for row in rows], float)
        return Links(np.array(sorted(weights)), first, second, confidence)
    links = Links.of(store.read(path, kind))
    if kind == "leg" and links.confidence:
        shares = Ragged(links.confidence.values / np.float32(255), links.confidence.offsets)
        return replace(links, confidence=shares).surer_than(LEAST_AGREEMENT)
    return links


def _buffers(links: Links) -> list[bytes]:
    """The verses' counts of links, steps between positions on each side, and hundredths."""
    hundredths = np.full(len(links.first.values), NO_CONFIDENCE)
    if links.confidence is not None:
        hundredths = np.rint(100 * links.confidence.values)
    steps = (np.diff(side.values, prepend=0).astype("<i2") for side in (links.first, links.second))
    arrays = links.first.lengths.astype("<u4"), *steps, hundredths.astype("u1")
    return [array.tobytes() for array in arrays]

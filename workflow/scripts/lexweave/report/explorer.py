"""The tokens and links behind the alignment explorer. `explorer.js` reads what this packs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.report.packing import packed, packed_json
from lexweave.text.numbered import Text

MOST_SENTENCES = 50_000
SENTENCES_PER_CHUNK = 256
NO_CONFIDENCE = 255
LEAST_AGREEMENT = 0.4
"""Posteriors also hold unlikely links, which are not shown."""


class LinkSet(NamedTuple):
    editions: Sequence[str]
    label: str
    """The method's name."""
    links: Links
    """With confidences from 0 to 1, or with none."""
    kind: Literal["links", "bridge", "gold"] = "links"
    """A bridge's links only show a word's partners; the others can be compared in the matrix."""


def gold_link_set(
    editions: Sequence[str],
    ids: Array,
    gold: Sequence[tuple[set[tuple[int, int]], set[tuple[int, int]]]],
) -> LinkSet:
    """From the sure and the possible links of each of `ids`."""
    rows = [dict.fromkeys(possible, 0.5) | dict.fromkeys(sure, 1.0) for sure, possible in gold]
    first, second = (
        Ragged.from_rows([[link[side] for link in row] for row in rows], int) for side in (0, 1)
    )
    confidence = Ragged.from_rows([[*row.values()] for row in rows], float)
    return LinkSet(editions, "gold", Links(ids, first, second, confidence), "gold")


def bridge_link_set(editions: Sequence[str], links: Links) -> LinkSet:
    """From the links of weave's posteriors, whose confidences are out of 255."""
    return LinkSet(editions, "", as_shares(links).surer_than(LEAST_AGREEMENT), "bridge")


def as_shares(posteriors: Links) -> Links:
    assert posteriors.confidence is not None
    shares = posteriors.confidence.values / np.float32(255)
    return replace(posteriors, confidence=Ragged(shares, posteriors.first.offsets))


def pack_explorer(
    texts: Mapping[str, Text],
    link_sets: Sequence[LinkSet],
    ids: Array | None = None,
    names: Sequence[str] | None = None,
    most: int = MOST_SENTENCES,
    total: int = 0,
) -> Iterator[str]:
    """Texts and links meet by their ids, which may be strings or numbers, in any order.

    `ids` are the sentences to show, by default all of the first text, and `names` is what the
    reader calls each of them. Only the first `most` are packed. `total` is the number of
    sentences, if `ids` are only the first of them.
    """
    ids = next(iter(texts.values())).ids if ids is None else ids
    total, ids = total or len(ids), ids[:most]
    if not total:
        return
    labels = [str(label) for label in ids.tolist()]
    text_rows = [_rows(text.ids, ids) for text in texts.values()]
    link_rows = [_rows(link_set.links.verses, ids) for link_set in link_sets]
    has_gold = np.zeros(len(ids), bool)
    for link_set, rows in zip(link_sets, link_rows, strict=True):
        has_gold |= (rows >= 0) & (link_set.kind == "gold")
    yield packed_json(
        "explorer-index",
        {
            "editions": list(texts),
            "sets": [
                {"editions": list(editions), "label": label, "kind": kind}
                for editions, label, _, kind in link_sets
            ],
            "ids": labels,
            "names": labels if names is None else list(names[:most]),
            "gold": np.flatnonzero(has_gold).tolist(),
            "total": total,
            "chunk": SENTENCES_PER_CHUNK,
        },
    )
    for number, start in enumerate(range(0, len(ids), SENTENCES_PER_CHUNK)):
        chunk = slice(start, start + SENTENCES_PER_CHUNK)
        buffers = [
            _text_buffer(text, rows[chunk])
            for text, rows in zip(texts.values(), text_rows, strict=True)
        ]
        for link_set, rows in zip(link_sets, link_rows, strict=True):
            buffers += _link_buffers(link_set.links, rows[chunk])
        sizes = np.array([*map(len, buffers)], "<u4").tobytes()
        yield packed(f"explorer-{number}", sizes + b"".join(buffers))


def _rows(ids: Array, wanted: Array) -> Array:
    """The place of each of `wanted` among `ids`, or -1."""
    if not len(ids):
        return np.full(len(wanted), -1)
    order = np.argsort(ids, stable=True)
    rows = order[ids.searchsorted(wanted, sorter=order).clip(max=len(ids) - 1)]
    return np.where(ids[rows] == wanted, rows, -1)


def _taken(column: Ragged, rows: Array) -> Ragged:
    """Row -1 is empty. Unlike `Ragged.take`, this costs nothing for the rows that are left."""
    starts = column.offsets[rows]
    lengths = np.where(rows < 0, 0, column.offsets[rows + 1] - starts)
    shift = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    return Ragged.from_lengths(column.values[shift + np.arange(len(shift))], lengths)


def _text_buffer(text: Text, rows: Array) -> bytes:
    """A line for each sentence, with tabs between its tokens, which may hold spaces."""
    word = text.vocabulary.__getitem__
    lines = ("\t".join(map(word, row.tolist())) for row in _taken(text.tokens, rows))
    return "\n".join(lines).encode()


def _link_buffers(links: Links, rows: Array) -> list[bytes]:
    """The sentences' counts of links, steps between positions on each side, and hundredths."""
    first, second = _taken(links.first, rows), _taken(links.second, rows)
    hundredths = np.full(len(first.values), NO_CONFIDENCE)
    if links.confidence is not None:
        hundredths = np.rint(100 * _taken(links.confidence, rows).values)
    steps = (np.diff(side.values, prepend=0).astype("<i2") for side in (first, second))
    arrays = first.lengths.astype("<u4"), *steps, hundredths.astype("u1")
    return [array.tobytes() for array in arrays]

"""The sentences, links and doubts that the page holds, as `scripts/corpus.js` reads them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import numpy as np

from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.report.packing import packed
from lexweave.report.spacing import glued
from lexweave.report.teaching import suggest
from lexweave.text.bible.verses import BOOK_NUMBERS
from lexweave.text.lines import is_verse_id, key_of
from lexweave.text.numbered import Text
from lexweave.text.rows_by_id import MOST_CHAPTERS, MOST_VERSES

MOST_SENTENCES, SAMPLED_SENTENCES, SENTENCES_IN_A_RUN = 50_000, 8000, 50
NO_CONFIDENCE = 255
LEAST_AGREEMENT = 0.4
"""Posteriors also hold unlikely links, which are not shown."""

Doubts = Mapping[Any, tuple[float, str]]
"""By id, the doubt and its reason."""


class ShownText(NamedTuple):
    text: Text
    labels: Sequence[str] = ()
    """The edition's own id for each sentence, if these are not the text's ids."""
    glued: Array | None = None
    """As `spacing.glued` gives it."""
    tags: Array | None = None


class LinkSet(NamedTuple):
    editions: Sequence[str]
    label: str
    """The method's name."""
    links: Links
    """With confidences from 0 to 1, or with none."""
    kind: Literal["links", "bridge", "gold"] = "links"
    """A bridge's links only show a word's partners; the others can be compared in the matrix."""
    doubts: Doubts | None = None
    """Of the pair's main links, which are those that can be corrected."""
    done: Sequence[Any] = ()
    """The ids at which gold is known to be complete, and is saved again with the corrections."""


def sample_rows(total: int, most: int = MOST_SENTENCES) -> Array:
    """All, or of over `most`, evenly spaced runs."""
    if total <= most:
        return np.arange(total)
    places = np.arange(count := min(most, SAMPLED_SENTENCES))
    within = places % SENTENCES_IN_A_RUN
    return (places - within) * total // count + within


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
    """From the links of weave's posteriors."""
    return LinkSet(editions, "", as_shares(links).surer_than(LEAST_AGREEMENT), "bridge")


def as_shares(posteriors: Links) -> Links:
    """Their confidences are out of 255."""
    assert posteriors.confidence is not None
    shares = posteriors.confidence.values / np.float32(255)
    return replace(posteriors, confidence=Ragged(shares, posteriors.first.offsets))


def pack_explorer(
    editions: Mapping[str, ShownText], link_sets: Sequence[LinkSet], ids: Array, total: int
) -> Iterator[str]:
    """Texts and links meet by their ids, which may be strings or numbers, in any order.

    `ids` are the sentences to show, out of `total`.
    """
    if not len(ids):
        return
    texts: dict[str, Text] = {}
    names: list[str] = []
    for number, (name, shown) in enumerate(editions.items()):
        rows = _rows(shown.text.ids, ids)
        places = _places(shown.text.tokens, rows)
        tokens = Ragged(shown.text.tokens.values[places.values], places.offsets)
        texts[name] = text = Text(np.arange(len(ids)), tokens, shown.text.vocabulary).compact()
        own = [*(shown.labels or map(str, shown.text.ids.tolist())), ""]
        labels = [own[row] for row in rows.tolist()]
        names = names or [label or str(id) for label, id in zip(labels, ids.tolist(), strict=True)]
        yield packed(
            f"edition-{number}",
            name=name,
            labels={
                row: x for row, x in enumerate(labels) if shown.labels and x not in ("", names[row])
            },
            vocabulary=text.vocabulary,
            lengths=tokens.lengths.astype("u4"),
            tokens=text.tokens.values.astype("u2" if len(text.vocabulary) <= 2**16 else "u4"),
            glued=(glued(text) if shown.glued is None else shown.glued[places.values]).astype("u1"),
            tags=None if shown.tags is None else shown.tags[places.values].astype("u1"),
        )
    row_of = {id: row for row, id in enumerate(ids.tolist())}
    for number, link_set in enumerate(link_sets):
        places = _places(link_set.links.first, _rows(link_set.links.verses, ids))
        links = link_set.links.picked(np.arange(len(ids)), places)
        doubts = {row_of[id]: d for id, d in (link_set.doubts or {}).items() if id in row_of}
        suggested = None
        if link_set.doubts is not None:
            done = (id for s in link_sets if s.editions == link_set.editions for id in s.done)
            allowed = np.ones(len(ids), bool)
            allowed[[*doubts, *(row_of[id] for id in done if id in row_of)]] = False
            suggested = suggest([texts[name] for name in link_set.editions], links, allowed)
        yield packed(
            f"links-{number}",
            editions=[[*editions].index(name) for name in link_set.editions],
            label=link_set.label,
            kind=link_set.kind,
            doubts=[(row, round(doubt, 3), reason) for row, (doubt, reason) in doubts.items()],
            suggested=suggested,
            done=[row_of[id] for id in link_set.done if id in row_of],
            **_link_arrays(links),
        )
    yield packed(
        "corpus",
        editions=len(editions),
        sets=len(link_sets),
        names=names,
        total=total,
        books=[*BOOK_NUMBERS],
        verses=_verses(names),
    )


def _verses(names: Sequence[str]) -> Array | None:
    """As `BBCCCVVV`, or 0 where a sentence is no verse; None if most are not."""
    keys = (key_of(name.partition("+")[0]) for name in names)
    verses = np.array([int(key) if is_verse_id(key) else 0 for key in keys], "u4")
    verses[(verses // 1000 % 1000 > MOST_CHAPTERS) | (verses % 1000 > MOST_VERSES)] = 0
    return verses if 2 * np.count_nonzero(verses) > len(verses) else None


def _rows(ids: Array, wanted: Array) -> Array:
    """The place of each of `wanted` among `ids`, or -1."""
    if not len(ids):
        return np.full(len(wanted), -1)
    order = np.argsort(ids, stable=True)
    rows = order[ids.searchsorted(wanted, sorter=order).clip(max=len(ids) - 1)]
    return np.where(ids[rows] == wanted, rows, -1)


def _places(column: Ragged, rows: Array) -> Ragged:
    """Row -1 is empty."""
    return column.places(rows.clip(0), rows + 1)


def _link_arrays(links: Links) -> dict[str, Array]:
    """Positions are kept as the steps between them, which compress better."""
    hundredths = np.full(len(links.first.values), NO_CONFIDENCE)
    if links.confidence is not None:
        hundredths = np.rint(100 * links.confidence.values)
    return {
        "lengths": links.first.lengths.astype("u4"),
        "first": np.diff(links.first.values, prepend=0).astype("i2"),
        "second": np.diff(links.second.values, prepend=0).astype("i2"),
        "hundredths": hundredths.astype("u1"),
    }

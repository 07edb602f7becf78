"""A user's texts, a passage at a time: as they were typed, and as the aligner sees them."""

import logging
import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from queue import Queue
from threading import Thread
from typing import IO, NamedTuple

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import SENTENCES_IN_A_BLOCK, Block, Corpus, Reader
from lexweave.report.explorer import MOST_SENTENCES
from lexweave.text.parallel_text import ParallelText, Rows
from lexweave.text.subwords import TOKENISERS, scheme_of, whole_words

PARTS_READ_AHEAD = 16

log = logging.getLogger(__name__)


class Passage(NamedTuple):
    rows: Rows
    block: Block
    schemes: dict[str, str]
    """Of the editions that came in subwords."""


def schemes_of(rows: Rows, subwords: str | None, known: Mapping[str, str]) -> dict[str, str]:
    """Those that are declared, known from earlier rows, or shown by these."""
    if subwords:
        return dict.fromkeys(rows.sentences, subwords) if subwords in TOKENISERS else {}
    schemes = dict(known)
    for name, lines in rows.sentences.items():
        if name not in schemes and (scheme := scheme_of(lines)):
            log.info(
                "%s is in subwords (%s): words are aligned, and their pieces linked", name, scheme
            )
            schemes[name] = scheme
    return schemes


def passage_of(rows: Rows, reader: Reader, schemes: dict[str, str]) -> Passage:
    words = {
        name: [whole_words(line, schemes[name]) for line in lines] if name in schemes else lines
        for name, lines in rows.sentences.items()
    }
    return Passage(rows, reader.block(words), schemes)


class OneSided:
    """Counts the sentences that face no text."""

    def __init__(self, pair: Pair, has_ids: bool) -> None:
        self.pair, self.both = pair, 0
        self._label = "id" if has_ids else "line"
        self._lacking: dict[Pair, tuple[str, int]] = {}

    def count(self, passage: Passage) -> None:
        filled = {name: passage.block[name].tokens.lengths > 0 for name in self.pair}
        self.both += int(np.logical_and(*filled.values()).sum())
        for name, other in self.pair, self.pair[::-1]:
            if len(rows := np.flatnonzero(filled[name] & ~filled[other])):
                first, count = self._lacking.get(
                    (name, other), (passage.rows.ids[name][rows[0]], 0)
                )
                self._lacking[name, other] = first, count + len(rows)

    def note(self) -> None:
        for (name, other), (first, count) in self._lacking.items():
            log.warning(
                "%s has no text for some sentences of %s, which get no links (%d in all): %s %s",
                *(other, name, count, self._label, first + " is the first" * (count > 1)),
            )


class Passages:
    """Whole editions, to go through many times. `spool` keeps what `corpus` does not."""

    def __init__(
        self,
        parallel: ParallelText,
        names: Sequence[str],
        subwords: str | None,
        keeps_text: bool,
        spool: IO[bytes],
    ) -> None:
        self.has_ids, self._spool = parallel.has_ids, spool
        self.lines = 0
        """Of the first edition. Any further rows are those that only other editions have."""
        blocks = _full_blocks(parallel.blocks(), {name: name for name in names})
        opening = [*islice(blocks, 1)]
        self.schemes = schemes_of(opening[0], subwords, {}) if opening else {}
        tokenisers = {
            name: TOKENISERS.get(self.schemes.get(name, ""), parallel.tokenisers[name])
            for name in names
        }
        self._keeps_text = keeps_text or bool(self.schemes)
        self.sides = OneSided((names[0], names[1]), self.has_ids)
        reader = Reader(tokenisers)
        passages = (passage_of(rows, reader, self.schemes) for rows in chain(opening, blocks))
        self.corpus = Corpus(map(self._kept, passages), tokenisers)
        reader.note_overlong()
        self.sides.note()

    def _kept(self, passage: Passage) -> Block:
        rows = passage.rows
        keeps_text = self._keeps_text or self.lines < MOST_SENTENCES  # for the page's spacing
        pickle.dump(rows if keeps_text else rows._replace(sentences={}), self._spool)
        self.sides.count(passage)
        ids = rows.ids[self.sides.pair[0]]
        self.lines += len(ids) - ids.count("")
        return passage.block

    def __iter__(self) -> Iterator[Passage]:
        """One pass at a time."""
        self._spool.seek(0)
        return (Passage(pickle.load(self._spool), block, self.schemes) for block in self.corpus)


def _full_blocks(blocks: Iterable[Rows], names: Mapping[str, str]) -> Iterator[Rows]:
    """A pipe gives a few rows at a time, and each block has a cost."""
    parts: list[Rows] = []
    for rows in blocks:
        parts.append(rows)
        if _count(parts) >= SENTENCES_IN_A_BLOCK:
            yield _merged(parts, names)
            parts = []
    if parts:
        yield _merged(parts, names)


def arrived_blocks(blocks: Iterable[Rows], names: Mapping[str, str]) -> Iterator[Rows]:
    """As full as they can be without waiting for more. `names` has the given name under the new."""
    waiting: Queue[Rows | BaseException | None] = Queue(PARTS_READ_AHEAD)

    def read() -> None:
        try:
            for rows in blocks:
                waiting.put(rows)
            waiting.put(None)
        except BaseException as error:
            waiting.put(error)

    Thread(target=read, daemon=True).start()
    parts: list[Rows] = []
    while isinstance(coming := waiting.get(), Rows):
        parts.append(coming)
        if waiting.empty() or _count(parts) >= SENTENCES_IN_A_BLOCK:
            yield _merged(parts, names)
            parts = []
    if parts:
        yield _merged(parts, names)
    if coming:
        raise coming


def _count(parts: Sequence[Rows]) -> int:
    return sum(len(next(iter(part.ids.values()))) for part in parts)


def _merged(parts: Sequence[Rows], names: Mapping[str, str]) -> Rows:
    ids, sentences = (
        {
            name: [*chain.from_iterable(part[given] for part in side)]
            for name, given in names.items()
        }
        for side in zip(*parts, strict=True)
    )
    return Rows(ids, sentences)

"""Parallel sentences in blocks. All but a small corpus lies in a temporary file."""

import logging
import pickle
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from tempfile import SpooledTemporaryFile
from threading import Lock

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text
from lexweave.text.numbering import Numbering, Sentence

SENTENCES_IN_A_BLOCK = 4000
BYTES_IN_MEMORY = 2**26
WHOLE_CELLS, SAMPLE_CELLS = 64_000_000, 24_000_000
"""Up to the first size a corpus is learnt from at once; a larger one gives a sample first."""

Block = dict[str, Text]
"""By edition, the same rows of a corpus. Their ids are the rows' numbers, counted from 0."""

log = logging.getLogger(__name__)


class Reader:
    """From sentences to blocks."""

    def __init__(self, tokenisers: Mapping[str, str]) -> None:
        self._numberings = {name: Numbering(name, how) for name, how in tokenisers.items()}
        self.rows = 0
        self._overlong: dict[str, list[int]] = {}

    def block(self, sentences: Mapping[str, Sequence[Sentence]]) -> Block:
        """The next rows."""
        block = {
            name: self._numberings[name].text(sentences[name], self.rows) for name in sentences
        }
        for name, text in block.items():
            if len(rows := text.ids[text.tokens.lengths > MOST_TOKENS]):
                self._overlong.setdefault(name, [int(rows[0]) + 1, 0])[1] += len(rows)
        self.rows += len(text.ids)
        return block

    def blocks(self, sentences: Mapping[str, Iterable[Sentence]]) -> Iterator[Block]:
        """Each edition is gone through once."""
        sides = {name: iter(rows) for name, rows in sentences.items()}
        while True:
            part = {name: [*islice(rows, SENTENCES_IN_A_BLOCK)] for name, rows in sides.items()}
            if len({len(rows) for rows in part.values()}) > 1:
                counts = (
                    f"{n} {self.rows + len(part[n]) + sum(1 for _ in sides[n])}" for n in sides
                )
                raise UserError(
                    f"the editions differ in their numbers of sentences: {', '.join(counts)}"
                )
            if not any(part.values()):
                return
            yield self.block(part)

    def note_overlong(self) -> None:
        for name, (first, count) in self._overlong.items():
            log.warning(
                "%s: sentence %d has over %d tokens and is left out (%d such in all)",
                *(name, first, MOST_TOKENS, count),
            )


class Corpus:
    def __init__(self, blocks: Iterable[Block], tokenisers: Mapping[str, str]) -> None:
        """The first two of `tokenisers` name the pair, and the others its possible bridges."""
        self.tokenisers, self.rows, self.cells = dict(tokenisers), 0, 0
        self._file = SpooledTemporaryFile(BYTES_IN_MEMORY, prefix="lexweave-")  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._places: list[tuple[int, int, int]] = []
        self._lock = Lock()
        for block in blocks:
            self._places.append(
                (self.rows, self._file.tell(), self._file.write(pickle.dumps(block)))
            )
            self.rows += len(next(iter(block.values())).ids)
            self.cells += cells_of(block)

    def __iter__(self) -> Iterator[Block]:
        return map(self._block, range(len(self._places)))

    def _block(self, number: int) -> Block:
        _, start, size = self._places[number]
        with self._lock:
            self._file.seek(start)
            return pickle.loads(
                self._file.read(size)
            )  # which this object wrote, to a nameless file

    def take(self, rows: Array) -> Block:
        """These rows, which are in order."""
        cuts = rows.searchsorted([start for start, _, _ in self._places])
        parts = [
            rows_of_block(self._block(number), some)
            for number, some in enumerate(np.split(rows, cuts[1:]))
            if len(some)
        ]
        return joined(parts, self.tokenisers)

    def sample(self) -> Block:
        return self.take(sample_rows(self.rows, self.cells))


def cells_of(block: Block) -> int:
    """As many as any two of its editions can have."""
    lengths = np.array([text.tokens.lengths for text in block.values()])
    return int(np.sort(lengths * (lengths <= MOST_TOKENS), 0)[-2:].prod(0).sum())


def sample_rows(rows: int, cells: int) -> Array:
    """All rows of a corpus that can be learnt from at once, and otherwise evenly spaced ones."""
    return spread(rows, rows if cells <= WHOLE_CELLS else max(rows * SAMPLE_CELLS // cells, 1))


def spread(rows: int, count: int) -> Array:
    count = min(rows, count)
    return np.arange(count) * rows // max(count, 1)


def rows_of_block(block: Block, ids: Array) -> Block:
    return {name: text.within(ids).compact() for name, text in block.items()}


def joined(blocks: Sequence[Block], names: Iterable[str]) -> Block:
    return {name: Text.joined([block[name] for block in blocks]) for name in names}

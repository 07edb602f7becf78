"""All sentences of a pair in the order of their doubt, in memory that does not grow with them."""

import pickle
import weakref
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.links.columns import Column, chosen, encoded, lines
from lexweave.links.lexicon import Lexicon
from lexweave.ragged import Array, Ragged
from lexweave.report.review.doubt import Norm, Reason, reasons_in_words
from lexweave.report.review.next_door import better_next_door
from lexweave.text.numbered import Text

SAMPLE_ROWS, MOST_DOUBTFUL = 50_000, 2000
BYTES_IN_MEMORY, BLOCKS_AT_A_TIME = 2**23, 32
LOG_ODDS = np.arange(24, -12, -0.02)
"""Doubt is kept as a *level*, its place here."""
DOUBTS = 1 / (1 + np.exp(-LOG_ODDS))
VERDICT = np.dtype([("row", "i8"), ("level", "i2"), ("reason", "u1")])


class Review:
    """`add` every block before asking for anything."""

    def __init__(self, pair: Pair, rows: int) -> None:
        self.pair, self._rows, self._blocks = pair, rows, 0
        self._spool = SpooledTemporaryFile(BYTES_IN_MEMORY, prefix="lexweave-")  # noqa: SIM115
        weakref.finalize(self, self._spool.close)
        self._sample: list[Array] = []
        self._next_door = np.empty(0, int)

    def add(self, rows: Array, labels: Column, signs: Array) -> None:
        """A row whose label is empty is left out."""
        kept = np.flatnonzero(labels.lengths)
        pickle.dump((rows[kept], labels.take(kept), signs[kept]), self._spool)
        self._sample.append(signs[kept[:: self._rows // SAMPLE_ROWS + 1]])
        self._blocks += 1

    @cached_property
    def _norm(self) -> Norm:
        return Norm.of(np.concatenate(self._sample))

    def _parts(self) -> Iterator[tuple[Array, Column]]:
        """`VERDICT`s in the order of the rows, and their labels."""
        self._spool.seek(0)
        blocks = (pickle.load(self._spool) for _ in range(self._blocks))
        while part := [*islice(blocks, BLOCKS_AT_A_TIME)]:
            rows, labels, signs = zip(*part, strict=True)
            odds, reasons = self._norm.judge(np.concatenate(signs))
            verdicts = np.empty(len(odds), VERDICT)
            verdicts["row"], verdicts["reason"] = np.concatenate(rows), reasons
            levels = (odds - LOG_ODDS[0]) / (LOG_ODDS[1] - LOG_ODDS[0])
            verdicts["level"] = levels.clip(0, len(LOG_ODDS) - 1)
            verdicts["reason"][np.isin(verdicts["row"], self._next_door)] = Reason.NEXT_DOOR
            yield verdicts, Ragged.joined(labels)

    def doubts(self) -> dict[int, tuple[float, str]]:
        """By row, the doubt and the reason of the most doubtful."""
        words = reasons_in_words(self.pair)
        return {
            row: (float(DOUBTS[level]), words[reason])
            for row, level, reason in self.most_doubtful().tolist()
        }

    def most_doubtful(self) -> Array:
        """The verdicts that come first and have a reason."""
        best = np.empty(0, VERDICT)
        for verdicts, _ in self._parts():
            best = np.concatenate([best, verdicts[is_doubtful(verdicts)]])
            best = best[best["level"].argsort(stable=True)[:MOST_DOUBTFUL]]
        return best

    def neighbourhood(self) -> Array:
        """The rows of the most doubtful, and those beside them."""
        rows = self.most_doubtful()["row"]
        return np.union1d(rows, np.concatenate([rows - 1, rows + 1]).clip(0, self._rows - 1))

    def look_next_door(self, lexicon: Lexicon, texts: Sequence[Text]) -> None:
        """For the most doubtful alone, since it is slow. `texts` hold their `neighbourhood`."""
        doubtful = self.most_doubtful()
        if len(rows := doubtful["row"][doubtful["reason"] < Reason.NEXT_DOOR]):
            self._next_door = rows[better_next_door(rows, texts, lexicon)]

    def write(self, path: Path, has_ids: bool) -> None:
        """A counting sort: each level's lines go straight to their place in the file."""
        doubts = encoded([f"{doubt:.3f}" for doubt in DOUBTS.tolist()])
        words = encoded(reasons_in_words(self.pair))

        def sizes(verdicts: Array, labels: Column) -> Array:
            """In bytes, by level."""
            levels = verdicts["level"]
            cells = labels.lengths + doubts.lengths[levels] + words.lengths[verdicts["reason"]]
            return np.bincount(levels, cells + len("\t\t\n"), len(DOUBTS)).astype(np.int64)

        totals = np.sum([sizes(*part) for part in self._parts()], 0)
        with path.open("wb") as file:
            start = file.write(f"{'id' if has_ids else 'line'}\tdoubt\treason\n".encode())
            places = start + np.cumsum(totals) - totals
            for verdicts, labels in self._parts():
                order = verdicts["level"].argsort(stable=True)
                places_in = order, verdicts["level"][order], verdicts["reason"][order]
                text = np.frombuffer(
                    lines([*map(chosen, (labels, doubts, words), places_in)]), "u1"
                )
                by_level = Ragged.from_lengths(text, own := sizes(verdicts, labels))
                for level in np.flatnonzero(own).tolist():
                    file.seek(places[level])
                    file.write(by_level[level].data)
                places += own


def is_doubtful(verdicts: Array) -> Array:
    """A sentence of a book that one edition lacks has a reason too, and the last level."""
    return (verdicts["reason"] != Reason.NONE) & (verdicts["level"] < len(DOUBTS) - 1)

"""Texts with no ids, streamed side by side: line n of one faces line n of the others."""

import logging
from collections.abc import Iterator, Sequence

from lexweave.errors import UserError
from lexweave.text.formats.source import Columns, Source
from lexweave.text.inputs import Found, Input, drop_bridge
from lexweave.text.lengths import CHECKED_ROWS, oddity
from lexweave.text.lines import MERGED, is_blank
from lexweave.text.parallel import unequal_counts
from lexweave.text.rows import BLOCK_ROWS, Rows

log = logging.getLogger(__name__)


class _Reader:
    """Hands out an input's rows in any portions."""

    def __init__(self, source: Source, looks_ahead: bool) -> None:
        self.source = source
        self.filled = 0
        """How many rows there have been, less the blank ones at the end."""
        self._blocks = _without_merged(source, looks_ahead)
        self._block: Columns = [[]]
        self._start = 0

    def ready(self) -> int:
        """How many rows can be taken without waiting again; 0 at the end."""
        while self._start == len(self._block[0]):
            if (block := next(self._blocks, None)) is None:
                return 0
            self._block, self._start = block, 0
        return len(self._block[0]) - self._start

    def take(self, count: int, before: int) -> Columns:
        if not self.ready():
            return [[""] * count for _ in self.source.names]
        block = [column[self._start : self._start + count] for column in self._block]
        self._start += count
        rows = (n for n in range(count, 0, -1) if not all(is_blank(side[n - 1]) for side in block))
        self.filled = next((before + row for row in rows), self.filled)
        return block

    def finish(self, before: int) -> "_Reader":
        while count := self.ready():
            self.take(count, before)
            before += count
        return self


def without_unfit_bridges(found: Sequence[Found]) -> list[Found]:
    """A file that holds only bridges is counted first, since rows cannot be taken back."""
    first, needed = found[0].input, {edition.input for edition in found if not edition.is_bridge}
    bridges = [held for held in _inputs(found) if held not in needed and not held.is_pipe]
    unfit = set()
    counted = _Reader(first.read(), False).finish(0) if bridges and not first.is_pipe else None
    for held in bridges:
        try:
            bridge = _Reader(held.read(), False).finish(0)
            if counted and not _is_as_long(bridge, counted):
                raise _unequal(bridge, counted, "")
        except UserError as error:
            drop_bridge(error)
            unfit.add(held)
    return [edition for edition in found if edition.input not in unfit]


def rows_by_line(found: Sequence[Found], check: bool) -> Iterator[Rows]:
    readers = {held: _Reader(held.source, not held.is_pipe) for held in _inputs(found)}
    first, needed = readers[found[0].input], [edition for edition in found if not edition.is_bridge]
    lengths: dict[Found, list[int]] = {edition: [] for edition in found}
    silent, done = set(needed), 0
    while first.ready():
        count = min(BLOCK_ROWS, *filter(None, (reader.ready() for reader in readers.values())))
        ended = [readers[edition.input] for edition in needed if not readers[edition.input].ready()]
        blocks = {held: reader.take(count, done) for held, reader in readers.items()}
        sentences = {edition: blocks[edition.input][edition.column] for edition in found}
        ids = [*map(str, range(done + 1, done + count + 1))]
        if done < CHECKED_ROWS:
            for edition, texts in sentences.items():
                lengths[edition] += map(len, texts)
        done += count
        if any(first.filled > reader.source.rows for reader in ended):
            break
        silent = {edition for edition in silent if all(map(is_blank, sentences[edition]))}
        yield Rows(
            {edition.name: ids for edition in found},
            {edition.name: texts for edition, texts in sentences.items()},
        )
    for reader in readers.values():
        reader.finish(done)
    for edition in found[1:]:
        reader = readers[edition.input]
        fits = _is_as_long(reader, first)
        odd = _oddity(edition, found[0], lengths) if check or not fits else ""
        if not (fits or edition.is_bridge):
            raise _unequal(reader, first, odd)
        if odd or not fits:
            log.warning("%s", odd if fits else _unequal(reader, first, odd))
    for edition in needed:
        if edition in silent and not edition.input.is_pipe:
            source = edition.input.source
            causes = f"; left out: {source.left_out}" * bool(source.left_out.causes)
            raise UserError(
                f"{source.path} holds no text for {edition.name} (read as {source.format}{causes})"
            )


def _inputs(found: Sequence[Found]) -> list[Input]:
    return [*dict.fromkeys(edition.input for edition in found)]


def _is_as_long(reader: _Reader, first: _Reader) -> bool:
    return reader.filled <= first.source.rows and first.filled <= reader.source.rows


def _unequal(reader: _Reader, first: _Reader, hint: str) -> UserError:
    counts = ((side.source.path, side.source.rows) for side in (reader, first))
    return unequal_counts(next(counts), next(counts), hint)


def _oddity(edition: Found, first: Found, lengths: dict[Found, list[int]]) -> str:
    def place(side: Found, row: int) -> str:
        source = side.input.source
        return (
            f"{source.path}, "
            + (f"{side.name}, row" if source.names[1:] else "line")
            + f" {row + 1}"
        )

    return oddity(
        lengths[edition],
        lengths[first],
        lambda row: place(edition, row),
        lambda row: place(first, row),
    )


def _without_merged(source: Source, looks_ahead: bool) -> Iterator[Columns]:
    """A `<range>` line's text is in the line before, so neither has a counterpart."""
    before: Columns = []
    for block in source.stream():
        for column, texts in enumerate(block):
            if MERGED not in texts:
                continue
            for row in [row for row, text in enumerate(texts) if text == MERGED]:
                source.left_out.add("as merged", f"line {source.rows - len(texts) + row + 1}")
                texts[max(row - 1, 0)] = texts[row] = ""
                if before and not row:
                    before[column][-1] = ""
        if looks_ahead:
            block, before = before, block
        if block:
            yield block
    if before:
        yield before

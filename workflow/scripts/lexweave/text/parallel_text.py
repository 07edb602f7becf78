"""A user's files as rows of sentences that translate each other."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from lexweave.storage.files import StrPath
from lexweave.text.inputs import Found, find_editions
from lexweave.text.options import ReadOptions
from lexweave.text.rows import Rows
from lexweave.text.rows_by_id import key_editions, rows_by_id
from lexweave.text.rows_by_line import rows_by_line, without_unfit_bridges

__all__ = ["ParallelText", "ReadOptions", "Rows", "open_parallel"]


@dataclass(frozen=True)
class ParallelText:
    names: list[str]
    """Those that were asked for, then all others."""
    tokenisers: dict[str, str]
    has_ids: bool
    """Whether the first edition's lines have."""
    paths: list[str]
    _blocks: Iterator[Rows]

    def blocks(self) -> Iterator[Rows]:
        """The first edition's lines, all and in order, then rows that only others have. Once."""
        return self._blocks


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Lines make no cycles, and searching millions of them for some takes a fifth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def open_parallel(
    files: Sequence[StrPath], wanted: Sequence[str] = (), options: ReadOptions | None = None
) -> ParallelText:
    """Texts with no ids are streamed. With nothing `wanted`, all editions are, in their order.

    For one text of any name, want one name and set `by_position`.
    """
    options = options or ReadOptions()
    found, paths = find_editions(files, wanted, options)
    if any(edition.input.source.keyed for edition in found):
        editions, are_bibles = key_editions(found, options)
        found, blocks = [*editions], rows_by_id(editions, are_bibles)
    else:
        found = without_unfit_bridges(found)
        blocks = rows_by_line(found, options.check)
    tokenisers = {
        edition.name: "spaces" if options.tokenized or edition.input.source.tokenised else "words"
        for edition in found
    }
    has_ids = bool(found[0].input.source.keyed)
    return ParallelText([*tokenisers], tokenisers, has_ids, paths, _reported(blocks, found))


def _reported(blocks: Iterator[Rows], found: Sequence[Found]) -> Iterator[Rows]:
    yield from blocks
    for held in dict.fromkeys(edition.input for edition in found):
        in_order = sorted(found, key=lambda edition: edition.column)
        held.source.report([edition.name for edition in in_order if edition.input is held])

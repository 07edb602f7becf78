"""A user's files as rows of sentences that translate each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lexweave.storage.files import StrPath
from lexweave.text.formats.readers import read_lines
from lexweave.text.lines import MERGED
from lexweave.text.options import ReadOptions
from lexweave.text.parallel import couple

__all__ = ["ParallelText", "ReadOptions", "Rows", "open_parallel"]


class Rows(NamedTuple):
    ids: dict[str, list[str]]
    sentences: dict[str, list[str]]


@dataclass
class ParallelText:
    names: list[str]
    tokenisers: dict[str, str]
    has_ids: bool
    paths: list[str]
    _rows: Rows

    def blocks(self) -> Iterator[Rows]:
        yield self._rows


def open_parallel(
    files: Sequence[StrPath], wanted: Sequence[str] = (), options: ReadOptions | None = None
) -> ParallelText:
    from lexweave.command.editions import Editions

    options = options or ReadOptions()
    editions = Editions.of(files, wanted, None, options.tokenized, options.check)
    read = {
        name: read_lines(found.format, found.paths, found.vref, found.column)
        for name, found in editions.chosen.items()
    }
    first, rows = next(iter(read.values())), Rows({}, {})
    for name, lines in read.items():
        facing = {other: line for line, other in couple(lines, first, True)}
        faced = [facing.get(line) for line in first]
        rows.ids[name] = [line.label or str(line.number) if line else "" for line in faced]
        rows.sentences[name] = [line.text if line and line.text != MERGED else "" for line in faced]
    tokenisers = dict.fromkeys(read, "spaces" if options.tokenized else "words")
    return ParallelText([*read], tokenisers, bool(first[0].label), editions.inputs, rows)

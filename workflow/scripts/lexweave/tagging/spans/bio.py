"""Spans, their BIO labels, and files with a token on each line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lexweave.errors import LineError, UserError
from lexweave.storage.files import InputFile, StrPath, opened
from lexweave.text.lines import is_blank

LABEL = re.compile(r"O|([BIESLU])(?:-(.+))?")
"""BIO, and the schemes that also mark a span's last or only token."""
NO_LABEL = "is no label such as O, B-PER or I-PER"

Labelled = list[tuple[str, str]]
"""A sentence's tokens, each with its label."""
Rows = list[tuple[int, list[str]]]
"""For each token of a sentence, its line number and cells."""


class Span(NamedTuple):
    start: int
    stop: int
    kind: str


def spans_of(labels: Sequence[str]) -> list[Span]:
    """As the CoNLL scorer reads them: an `I` that continues nothing begins a span."""
    spans: list[Span] = []
    for place, label in enumerate(labels):
        if label == "O":
            continue
        before, kind = labels[place - 1] if place else "O", label[2:]
        if label[0] in "IEL" and before[0] in "BI" and before[2:] == kind:
            spans[-1] = spans[-1]._replace(stop=place + 1)
        else:
            spans.append(Span(place, place + 1, kind))
    return spans


def labels_of(spans: Iterable[Span], length: int) -> list[str]:
    labels = ["O"] * length
    for start, stop, kind in spans:
        suffix = kind and f"-{kind}"
        labels[start:stop] = [f"B{suffix}", *[f"I{suffix}"] * (stop - start - 1)]
    return labels


def column_blocks(lines: Iterable[str]) -> Iterator[Rows]:
    """Blank lines part sentences. Cells are parted by tabs or, in a line with none, by spaces."""
    for blank, group in groupby(enumerate(lines, 1), lambda line: is_blank(line[1])):
        rows = [] if blank else [(number, _cells(line)) for number, line in group]
        while rows and _is_heading(rows[0][1]):
            del rows[0]
        if rows:
            yield rows


def _cells(line: str) -> list[str]:
    cells = line.split("\t" if "\t" in line.strip() else " ")
    return [cell.strip() for cell in cells if cell.strip()] or [line.strip()]


def _is_heading(cells: list[str]) -> bool:
    """CoNLL-2003's mark of a document, or a comment such as `# id = 7`."""
    is_comment = cells[0].startswith("# ") or (cells[0] == "#" and len(cells) > 2)
    return cells[0] == "-DOCSTART-" or (is_comment and not LABEL.fullmatch(cells[-1]))


def read_labelled(path: StrPath | InputFile) -> list[Labelled]:
    """The first column has the token, and the last its label."""
    file = opened(path)
    blocks = list(column_blocks(file.text().split("\n")))
    if not blocks:
        raise UserError(f"{file} holds no token")
    for number, cells in (row for rows in blocks for row in rows):
        if len(cells) < 2:
            raise LineError(file.name, number, "expected a token and its label, parted by a tab")
        if not LABEL.fullmatch(cells[-1]):
            raise LineError(file.name, number, f"{cells[-1]!r} {NO_LABEL}")
    return [[(cells[0], cells[-1]) for _, cells in rows] for rows in blocks]


def as_columns(sentence: Labelled) -> str:
    return "".join(f"{token}\t{label}\n" for token, label in sentence) + "\n"

"""Setting a text that is no Bible beside its translation: by id, or else line by line."""

import logging
from collections.abc import Sequence

from lexweave.errors import UserError
from lexweave.text.lengths import oddity
from lexweave.text.lines import MERGED, Line, is_blank

Couples = list[tuple[Line, Line]]
"""Each line of an edition with its translation in the first edition."""

log = logging.getLogger(__name__)


def couple(lines: Sequence[Line], first: Sequence[Line], may_count: bool = False) -> Couples:
    """In the first edition's order. `may_count`: ids that differ throughout are only names."""
    if lines[0].label and first[0].label:
        by_key = {line.key: line for line in lines}
        if couples := [(by_key[key], line) for line in first if (key := line.key) in by_key]:
            return couples
        if not may_count or len(lines) != len(first):
            raise no_common_id(lines[0], first[0])
    couples = list(zip(lines, first, strict=False))
    if not all(is_blank(line.text) for line in (*lines[len(first) :], *first[len(lines) :])):
        counts = (str(lines[0].path), len(lines)), (str(first[0].path), len(first))
        raise unequal_counts(*counts, _oddity(couples))
    return couples


def no_common_id(line: Line, first: Line) -> UserError:
    return UserError(
        f"{line.path} and {first.path} have no id in common: one begins with {line.label!r} and "
        f"the other with {first.label!r}. If they have no ids, give --format lines."
    )


def unequal_counts(one: tuple[str, int], first: tuple[str, int], hint: str) -> UserError:
    return UserError(
        f"{one[0]} has {one[1]} lines and {first[0]} has {first[1]}; parallel files need the "
        f"same number{f'. {hint}' if hint else ''}"
    )


def warn_if_out_of_step(couples: Couples) -> None:
    if odd := _oddity(couples):
        log.warning("%s", odd)


def _oddity(couples: Couples) -> str:
    lengths, first = (
        [len(two[n].text) * (two[n].text != MERGED) for two in couples] for n in (0, 1)
    )
    return oddity(
        lengths, first, lambda row: couples[row][0].place, lambda row: couples[row][1].place
    )

"""Scoring one file of links against another."""

from collections.abc import Iterator
from pathlib import Path

from lexweave.errors import LineError, UserError
from lexweave.links import pharaoh
from lexweave.links.metrics import Metrics, measure
from lexweave.links.pharaoh import LinkLine
from lexweave.storage.files import StrPath
from lexweave.text.lines import key_of, read_plain


def score(
    gold: StrPath, links: StrPath, *, gold_base: int | None = None, gold_reversed: bool = False
) -> Metrics:
    """Precision, recall, F1 and AER of `links`. Both files are Pharaoh, with or without ids.

    A gold line with an id that `links` lacks counts against recall.
    """
    reading = pharaoh.Reading(gold_base, gold_reversed)
    wanted, found = pharaoh.read_links(gold, reading), pharaoh.read_links(links)
    couples = _couples(gold, wanted, links, found)
    if lengths := _lengths(Path(links), found):
        sized = [(line, lengths[own.line]) for line, own in couples if own and own.line in lengths]
        pharaoh.check_range(gold, sized, ["the first edition", "the second edition"])
    judged = [(own.possible if own else set(), line.sure, line.possible) for line, own in couples]
    if way := pharaoh.misreading([(links, possible) for links, _, possible in judged]):
        first = next(line for line in wanted if way.apply(line.possible) != line.possible)
        raise LineError(gold, first.line, f"judging by {links}, {way.advice}")
    pharaoh.check_base(gold, wanted, reading)
    return measure(judged)


def _couples(
    gold: StrPath, wanted: list[LinkLine], links: StrPath, found: list[LinkLine]
) -> list[tuple[LinkLine, LinkLine | None]]:
    if wanted[0].id:
        by_id = {line.id or key_of(str(row)): line for row, line in enumerate(found, 1)}
        if not any(line.id in by_id for line in wanted):
            raise UserError(f"{gold} and {links} have no id in common")
        return [(line, by_id.get(line.id)) for line in wanted]
    for own, other in zip(_readings(wanted), _readings(found), strict=True):
        if len(own) == len(other):
            return list(zip(own, other, strict=True))
    raise UserError(
        f"{gold} has {len(wanted)} lines and {links} has {len(found)}; they need the same number. "
        "To score some lines only, open each gold line with its id or line number and a tab."
    )


def _readings(lines: list[LinkLine]) -> Iterator[list[LinkLine]]:
    """As they are, without the blank lines at the end, and without any."""
    filled = [line for line in lines if line.possible]
    return iter((lines, [line for line in lines if line.line <= filled[-1].line], filled))


def _lengths(links: Path, found: list[LinkLine]) -> dict[int, list[int]]:
    """By line of `links`, the sentences' lengths, if lexweave's `.tokens` file lies beside it."""
    beside = (links.with_suffix(".tokens"), Path(links.with_suffix("")).with_suffix(".tokens"))
    tokens = next((path for path in beside if path.is_file()), None)
    rows = [line.text.split("\t") for line in read_plain(tokens)] if tokens else []
    if len(rows) != len(found) or any(len(cells) != 5 for cells in rows):
        return {}
    return {
        line.line: [text.count(" ") + 1 for text in cells[1:3]]
        for line, cells in zip(found, rows, strict=True)
        if cells[1] and cells[2]
    }

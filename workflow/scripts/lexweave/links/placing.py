"""From a gold file to checked links on the editions' verses."""

import logging
from collections.abc import Sequence

from lexweave.errors import LineError, UserError
from lexweave.links import pharaoh
from lexweave.links.gold import GoldVerse
from lexweave.links.pharaoh import AS_WRITTEN, LinkLine, Reading
from lexweave.storage.files import StrPath
from lexweave.text.edition import REPLACED, Edition
from lexweave.text.lines import key_of
from lexweave.text.listing import Listing

log = logging.getLogger(__name__)


def place_gold(
    path: StrPath,
    names: Sequence[str],
    editions: Sequence[Edition],
    listing: Listing | None,
    sample: int = 0,
    reading: Reading = AS_WRITTEN,
) -> list[GoldVerse]:
    """`listing` is the first edition's, or None if the gold indexes its own texts.

    `sample` is how many verses to keep, or 0 for all.
    """
    spans = [edition.spans() for edition in editions]
    lines = pharaoh.read_links(path, reading)
    if listing is None:
        lines = [line._replace(id=REPLACED + line.id) for line in lines]
    elif lines[0].id:
        own_ids = dict(zip(map(key_of, listing.names), listing.own_id, strict=True))
        lines = [line._replace(id=own_ids.get(line.id, line.id)) for line in lines]
    else:
        lines = _with_ids(path, lines, listing, spans[0].keys() & spans[1].keys(), names[0])
    lines.sort(key=lambda line: line.id)
    if 0 < sample < len(lines):
        lines = [lines[index * len(lines) // sample] for index in range(sample)]

    placed, sized, lost = [], [], []
    for line in lines:
        first, second = (own.get(line.id) for own in spans)
        if listing is None and not (first and second):
            raise LineError(path, line.line, "this verse is not in both of the gold_texts")
        if not first or not second or first.verse != second.verse:
            placed.append(GoldVerse("", [0] * 4, line.sure, line.possible))
            lost += [line.line] * bool(line.possible)
            continue
        sized.append((line, [span.stop - span.start for span in (first, second)]))
        sure, possible = (
            {(i + first.start, j + second.start) for i, j in links} for links in line[2:]
        )
        placed.append(GoldVerse(first.verse, [*first[1:], *second[1:]], sure, possible))
    if not sized:
        raise UserError(f"no verse of {path} is in both {names[0]} and {names[1]}")
    pharaoh.check_range(path, sorted(sized, key=lambda own: own[0].line), names)
    pharaoh.check_base(path, lines, reading)
    if lost:
        log.warning(
            "%s, line %d: %s and %s do not have this verse side by side (%d such lines in all), "
            "so it cannot be aligned",
            *(path, min(lost), *names, len(lost)),
        )
    return placed


def _with_ids(
    path: StrPath, lines: list[LinkLine], listing: Listing, shared: set[str], name: str
) -> list[LinkLine]:
    """Bare Pharaoh is line for line with the first edition, or with its opening lines."""
    filled = [line for line in lines if line.possible]
    aligned = [own_id for own_id in listing.own_id if own_id in shared]
    lines = lines[: lines.index(filled[-1]) + 1 + _blank_tail(lines, len(listing.own_id))]
    ways = ((gold, ids) for gold in (lines, filled) for ids in (listing.own_id, aligned))
    gold, ids = next(((g, i) for g, i in ways if len(g) == len(i)), (lines, listing.own_id))
    if len(gold) > len(ids):
        raise LineError(path, gold[len(ids)].line, f"{name} has only {len(ids)} lines")
    if len(gold) < len(ids):
        log.warning("%s has %d lines, which are taken for the first of %s", path, len(gold), name)
    return [line._replace(id=own_id) for line, own_id in zip(gold, ids, strict=False)]


def _blank_tail(lines: Sequence[LinkLine], rows: int) -> int:
    """Blank lines at the end are verses with no links only if they bring the count to `rows`."""
    blank = next(number for number, line in enumerate(reversed(lines)) if line.possible)
    return blank if len(lines) == rows else 0

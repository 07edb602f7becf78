"""Texts of which some have ids, set side by side in memory."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.text.formats.readers import check_has_text
from lexweave.text.inputs import Found, drop_bridge
from lexweave.text.lines import MERGED, Line, is_blank, is_verse_id
from lexweave.text.options import ReadOptions
from lexweave.text.parallel import couple, no_common_id, warn_if_out_of_step
from lexweave.text.rows import BLOCK_ROWS, Rows

MOST_CHAPTERS, MOST_VERSES = 151, 176
LISTED_RUNS = 20

log = logging.getLogger(__name__)


class Keyed(NamedTuple):
    lines: list[Line]
    keys: list[str]
    """Lines of different editions meet if they have the same key, and it is not empty."""


def key_editions(found: Sequence[Found], options: ReadOptions) -> tuple[dict[Found, Keyed], bool]:
    """Less the bridges that meet nothing of the first edition; and whether they are Bibles."""
    read: dict[object, list[list[Line]]] = {}
    editions: dict[Found, Keyed] = {}
    for edition in found:
        try:
            if edition.input not in read:
                read[edition.input] = edition.input.source.editions()
            lines = read[edition.input][edition.column]
            check_has_text(edition.input.source, lines, edition.name)
            editions[edition] = Keyed(lines, [line.key for line in lines])
        except UserError as error:
            _drop(edition, error)
    first, bibles = found[0], _bibles(editions, options)
    if len(bibles) > 1:
        from lexweave.text.bible.meeting import canonical_keys

        keys = canonical_keys([editions[edition] for edition in bibles], options.cores)
        editions |= {
            one: editions[one]._replace(keys=new) for one, new in zip(bibles, keys, strict=True)
        }
    for edition in [*editions][1:]:
        try:
            if edition not in bibles:
                editions[edition] = _coupled(edition, editions[edition], editions[first], options)
            elif not any({*editions[edition].keys} & {*editions[first].keys}):
                raise _no_common_verse(editions[edition].lines, editions[first].lines)
        except UserError as error:
            _drop(edition, error)
            del editions[edition]
    return editions, len(bibles) > 1


def rows_by_id(editions: Mapping[Found, Keyed], are_bibles: bool) -> Iterator[Rows]:
    """The first edition's lines, then what only the others have."""
    first, *others = editions
    keys = editions[first].keys
    rows = {first: [[line] for line in _alignable(first, editions[first].lines, are_bibles)]}
    shared = _grouped(editions[first].lines, keys)
    groups = {}
    for edition in others:
        lines, edition_keys = editions[edition]
        # A line that meets nothing has a row to itself.
        edition_keys = [key or f"\t{edition.name} {n}" for n, key in enumerate(edition_keys)]
        groups[edition] = _grouped(_alignable(edition, lines, are_bibles), edition_keys)
    further = dict.fromkeys(
        key
        for group in groups.values()
        for key, lines in group.items()
        if key not in shared and not is_blank(lines[0].text)
    )
    rows[first] += [[]] * len(further)
    for edition, group in groups.items():
        rows[edition] = [group.get(key, []) for key in (*keys, *further)]
        for row, (line, key) in enumerate(zip(*editions[first], strict=True)):
            # Two editions that divide a verse alike, as a title and verse 1, meet part by part.
            if 1 < len(rows[edition][row]) == len(shared[key]):
                rows[edition][row] = [group[key][shared[key].index(line)]]
        if not edition.is_bridge:
            places = {line.label: n for n, line in enumerate(editions[edition].lines)}
            _list_unmatched(
                first.name, edition.name, rows[first], rows[edition], places, are_bibles
            )
    for start in range(0, len(rows[first]), BLOCK_ROWS):
        block = {one.name: held[start : start + BLOCK_ROWS] for one, held in rows.items()}
        yield Rows(
            {name: [*map(_label, held)] for name, held in block.items()},
            {name: [*map(_text, held)] for name, held in block.items()},
        )


def _no_common_verse(lines: Sequence[Line], first: Sequence[Line]) -> UserError:
    if {line.key for line in lines}.isdisjoint(line.key for line in first):
        return no_common_id(lines[0], first[0])
    return UserError(
        f"no verse of {lines[0].path} matches one of {first[0].path}: those with the same ids are "
        "empty, merged, or read as other text. --no-bible trusts the ids."
    )


def _drop(edition: Found, error: UserError) -> None:
    if not edition.is_bridge:
        raise error
    drop_bridge(error)


def _bibles(editions: Mapping[Found, Keyed], options: ReadOptions) -> list[Found]:
    """None, unless the first edition is one."""
    if not (options.check if options.bible is None else options.bible):
        return []
    bibles = []
    for edition, (lines, keys) in editions.items():
        verses = [key for key in keys if is_verse_id(key)] if lines[0].label else []
        likely = sum(
            0 < int(key[2:5]) <= MOST_CHAPTERS and int(key[5:]) <= MOST_VERSES for key in verses
        )
        if verses if options.bible else 2 * likely > len(keys):
            bibles.append(edition)
        elif options.bible and not edition.is_bridge:
            raise lines[0].error(
                "--bible needs verse ids, such as 40001001 or MAT 1:1, or vref.txt"
            )
    return bibles if bibles[1:] and bibles[0] is next(iter(editions)) else []


def _coupled(edition: Found, keyed: Keyed, first: Keyed, options: ReadOptions) -> Keyed:
    may_count = edition.input.source.format == "conllu-sentences"
    couples = couple(keyed.lines, first.lines, may_count)
    if options.check:
        warn_if_out_of_step(couples)
    first_keys = {id(line): key for line, key in zip(*first, strict=True)}
    met = {id(line): first_keys[id(other)] for line, other in couples}
    taken = {*first.keys}
    pairs = zip(*keyed, strict=True)
    keys = [
        met.get(id(line), key if line.label and key not in taken else "") for line, key in pairs
    ]
    return Keyed(keyed.lines, keys)


def _alignable(edition: Found, lines: list[Line], are_bibles: bool) -> list[Line]:
    """A `<range>` line's text is in the line before, so neither has a counterpart."""
    lines = [*lines]
    for row in [row for row, line in enumerate(lines) if line.text == MERGED]:
        edition.input.source.left_out.add("as merged", _label([lines[row]]))
        # In a Bible the verse before meets nothing anyway, and keeps its text.
        for place in (row,) if are_bibles else (max(row - 1, 0), row):
            lines[place] = lines[place]._replace(text="")
    return lines


def _grouped(lines: Sequence[Line], keys: Sequence[str]) -> dict[str, list[Line]]:
    groups = defaultdict(list)
    for line, key in zip(lines, keys, strict=True):
        groups[key].append(line)
    for group in groups.values():
        if len(group) > 1:
            group.sort(key=lambda line: line.key)
    return groups


def _label(lines: Sequence[Line]) -> str:
    if len(lines) == 1:
        return lines[0].label or str(lines[0].number)
    return "+".join(line.label for line in lines)


def _text(lines: Sequence[Line]) -> str:
    return lines[0].text if len(lines) == 1 else " ".join(line.text for line in lines)


def _list_unmatched(
    first: str,
    name: str,
    left: Sequence[list[Line]],
    right: Sequence[list[Line]],
    places: Mapping[str, int],
    by_id: bool,
) -> None:
    """Runs of rows with text that face nothing or, in Bibles, another number.

    `places` are those of the second edition's ids in its files.
    """
    runs: list[tuple[str, list[int]]] = []
    for row, (one, other) in enumerate(zip(left, right, strict=True)):
        has_one, has_other = not is_blank(_text(one)), not is_blank(_text(other))
        moved = by_id and has_one and has_other and [line.key for line in other] != [one[0].key]
        if kind := "both" if moved else "" if has_one == has_other else first if has_one else name:
            goes_on = bool(runs) and runs[-1][0] == kind and runs[-1][1][-1] == row - 1
            if goes_on and not one:
                goes_on = places[other[0].label] - places[right[row - 1][-1].label] in (0, 1)
            if not goes_on:
                runs.append((kind, []))
            runs[-1][1].append(row)

    def span(side: Sequence[list[Line]], rows: Sequence[int]) -> str:
        return " to ".join(dict.fromkeys(_label(side[row]) for row in (rows[0], rows[-1])))

    for problem, renumbered in (("face another number", True), ("face nothing", False)):
        chosen = [(kind, rows) for kind, rows in runs if (kind == "both") == renumbered]
        listed = [
            f"{first} {span(left, rows)} = {name} {span(right, rows)}"
            if renumbered
            else f"{kind} {span(left if kind == first else right, rows)}"
            for kind, rows in chosen[:LISTED_RUNS]
        ]
        if listed:
            more = f"; and {len(chosen) - LISTED_RUNS} more runs" * (len(chosen) > LISTED_RUNS)
            count = sum(len(rows) for _, rows in chosen)
            log.warning(
                "%s and %s: %d rows %s: %s", first, name, count, problem, "; ".join(listed) + more
            )

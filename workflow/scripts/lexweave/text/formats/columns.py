"""Which row of a table is its header, and which columns hold ids and editions."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.suggestions import unknown
from lexweave.text.formats.delimited import trimmed
from lexweave.text.formats.source import LeftOut, Request
from lexweave.text.lines import is_comment, tidied
from lexweave.text.names import SIDES, fitting, is_same_language, language_of

HEADER_WITHIN = 10
LONGEST_WORDS = 12  # the mean length of a word list's cells is below this
MOST_LETTERS_OF_ID = 8
SKIPPED, IDS = "-", "id"
LIKE_AN_ID = re.compile(r"(\w+ ){0,3}\S*[0-9]\S*")

_ID_HEADING = re.compile(
    r"#?((verse|sent(ence)?|seg(ment)?|line|row)[ _-]?)?(id|no\.?|nr|num(ber)?)?"
    r"|book|chapter|key|v?ref(erence)?|index|unnamed: 0",
    re.IGNORECASE,
)
_ALSO_LANGUAGES = ("id", "no", "nr", "")
_NAME = re.compile(r"\w+(?:[.-]\w+)*")
_LINKS = re.compile(r"(?:[0-9]+[-p?][0-9]+\s*)*")

Cells = list[str]


class Layout(NamedTuple):
    start: int
    """How many rows come before the text: the header, and any titles above it."""
    width: int
    ids: list[int]
    texts: dict[int, str]
    """Each edition's name, if it has one, by its column."""
    has_links: bool = False


def layout_of(
    sample: Sequence[Cells], request: Request, suffix: str, left_out: LeftOut
) -> Layout | None:
    """None if the rows are plain sentences, in which the separator is only a character."""
    rows = [trimmed([*map(tidied, cells)]) for cells in sample]
    header = _find_header(rows, request)
    body = _filled(rows if header is None else rows[header + 1 :])
    if header is not None and not _is_positional(request, rows[header]):
        return _by_header(header, rows[header], body, request, left_out)
    widths = sorted(len(cells) for cells in body if len(cells) > 1)
    width = widths[len(widths) // 2] if widths else 1
    if named := request.columns:
        texts = {n: name for n, name in enumerate(named) if name not in (SKIPPED, IDS)}
        texts |= {n: IDS for n, name in enumerate(named) if name == IDS and IDS in request.names}
        ids = [n for n, name in enumerate(named) if name == IDS and n not in texts]
        return Layout(
            0 if header is None else header + 1,
            max(width, len(named)),
            ids,
            dict(sorted(texts.items())),
        )
    links = [place for place in range(2, width) if _holds_links(body, place)]
    separated = suffix in (".tsv", ".xlsx")  # while a .csv may be one column of text with commas
    two_sides = request.editions == 2 and request.declared and width == 2
    ids = [0] if width > 1 and not two_sides and _holds_ids(body, 0) else []
    places = [place for place in range(width) if place not in ids + links]
    if request.editions == 2 == width and not all(cells[0].isascii() for cells in body):
        ids, places = [], [0, 1]
    if len(places) == 1 and ids:
        return Layout(0, width, ids, {places[0]: ""})
    if len(places) == 2 and (request.editions == 2 or request.declared or links):
        return Layout(0, width, ids, dict.fromkeys(places, ""), bool(links))
    if (
        width == 2
        and suffix != ".csv"
        and all(len(cells) <= 2 and cells[0].count(" ") < 2 for cells in body)
    ):
        return Layout(0, width, [0], {1: ""})
    if len(places) == 2 and request.editions is None and separated:
        return Layout(0, width, ids, dict.fromkeys(places, ""))
    if width > 2 and (
        ids or request.editions == 2 or request.declared or (separated and request.editions != 1)
    ):
        first = next(cells for cells in body if len(cells) >= width)
        if (ids and _holds_ids([first], 0)) or any(cell.count(" ") > 2 for cell in first):
            raise UserError("expected a header; or name each column, as in --columns id,eng,fra,-")
        start = rows.index(first)
        return _by_header(start, first, _filled(rows[start + 1 :]), request, left_out)
    if separated and 2 * len(widths) > len(body):
        raise UserError(
            "it has several columns, but no header and no ids in the first; name each column, as "
            "in --columns eng,id, or give --format lines"
        )
    return None


def keyed_layout(sample: Sequence[Cells]) -> Layout:
    header = _find_header([trimmed([*map(tidied, cells)]) for cells in sample], Request())
    return Layout(0 if header is None else header + 1, 2, [0], {1: ""})


def _is_positional(request: Request, header: Cells) -> bool:
    """The user names each column in turn, and not by its heading."""
    named = [name for name in request.columns if name not in (SKIPPED, IDS)]
    return bool(named) and not any(fitting(name, header) for name in named)


def _filled(rows: Sequence[Cells]) -> list[Cells]:
    return [
        cells for cells in rows if cells and (not is_comment(cells[0]) or cells[0][1:2].isdigit())
    ]


def _find_header(rows: Sequence[Cells], request: Request) -> int | None:
    """The first row of several cells is one if it has a name that was asked for, or heads ids.

    A row a little further down, under a title, must have two such names.
    """
    names = {*request.names, *request.columns} - {SKIPPED}
    is_first = True
    for place, cells in enumerate(rows):
        if sum(map(bool, cells)) < 2 and not (cells[1:] and place == 0):
            continue
        found = sum(_column_of(name, cells) is not None for name in names or SIDES)
        found += _is_id_column(cells[0], _filled(rows[place + 1 :]), 0) and bool(
            cells[0] or not place
        )
        is_note = cells[0].startswith("# ")
        if found > 1 or (
            is_first and not is_note and (found or _names_languages(rows[place:], names))
        ):
            return place
        is_first &= is_note
        if not is_first and place >= HEADER_WITHIN:
            break
    return None


def _names_languages(rows: Sequence[Cells], names: Collection[str]) -> bool:
    """Whether the first row does: those asked for or, above sentences and not words, any."""
    first, cells = rows[0], [cell for cells in rows[1:] for cell in cells]
    if not all(map(_NAME.fullmatch, first)) or not all(map(language_of, first)):
        return False
    asked = all(any(is_same_language(cell, name) for name in names) for cell in first)
    return asked or sum(map(len, cells)) > LONGEST_WORDS * len(cells)


def _column_of(name: str, header: Cells) -> int | None:
    """A heading may hold the name as a part, as `text_eng` does, if it is no sentence."""
    short = [
        cell * (cell.casefold() == name.casefold() or bool(_NAME.fullmatch(cell)))
        for cell in header
    ]
    return next(iter(fitting(name, short)), None)


def _by_header(
    row: int, header: Cells, body: Sequence[Cells], request: Request, left_out: LeftOut
) -> Layout:
    for name in request.columns:
        if name != SKIPPED and not fitting(name, header):
            raise UserError(unknown("column", name, header))
    named = {place for name in request.names for place in fitting(name, header)}
    ids = [n for n, cell in enumerate(header) if n not in named and _is_id_column(cell, body, n)]
    named |= {place for name in request.columns for place in fitting(name, header)} - {*ids}
    ids = ids or [0] * (0 not in named and _holds_ids(body, 0))
    others = [place for place in range(len(header)) if place not in named and place not in ids]
    has_links = any(_holds_links(body, place) for place in others)
    for place in others:
        if len(header) - len(ids) == 1 or (not request.columns and _holds_sentences(body, place)):
            named.add(place)
        else:
            left_out.add("of the columns", header[place] or f"column {place + 1}")
    if not named:
        raise UserError(f"no column holds sentences (the headings are {', '.join(header)})")
    return Layout(row + 1, len(header), ids, {n: header[n] for n in sorted(named)}, has_links)


def _column(body: Sequence[Cells], place: int) -> Cells:
    return [cells[place] if place < len(cells) else "" for cells in body]


def _is_id_column(heading: str, body: Sequence[Cells], place: int) -> bool:
    """`id`, `no` and `nr` are languages too, so their cells decide."""
    if heading.lower() in _ALSO_LANGUAGES:
        cells = _column(body, place)
        return _holds_ids(body, place) or (heading.lower() == IDS and " " not in "".join(cells))
    return bool(_ID_HEADING.fullmatch(heading)) and (
        _holds_ids(body, place) or any(_holds_ids(body, n) for n in (place + 1, place + 2))
    )


def _holds_ids(body: Sequence[Cells], place: int) -> bool:
    cells = _column([cells for cells in body[:100] if len(cells) > 1], place)
    odd = sum(not LIKE_AN_ID.fullmatch(cell) or _is_prose(cell) for cell in cells[1:] or cells)
    return odd < 0.1 * len(cells)


def _is_prose(cell: str) -> bool:
    """In a script with no spaces, a sentence with a number in it is otherwise like an id."""
    return sum(not character.isascii() for character in cell) > MOST_LETTERS_OF_ID


def _holds_links(body: Sequence[Cells], place: int) -> bool:
    cells = _column(body, place)
    return any(cells) and all(map(_LINKS.fullmatch, cells))


def _holds_sentences(body: Sequence[Cells], place: int) -> bool:
    """A column of notes, numbers, categories or addresses is of no use as a bridge."""
    cells = {cell for cell in _column(body, place) if "://" not in cell}
    return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(body)

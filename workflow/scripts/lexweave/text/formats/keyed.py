"""Files of `id<TAB>content` lines, and tables with a column for each edition."""

import logging
import re
from collections.abc import Collection, Sequence

from lexweave.errors import LineError, UserError
from lexweave.storage.files import StrPath, read_text
from lexweave.suggestions import unknown
from lexweave.text.formats.delimited import Row, separator_of, split_rows
from lexweave.text.lines import Line, check_distinct, is_blank, is_verse_id, key_of
from lexweave.text.tokenise import normalise

HEADER_WITHIN = 10
LONGEST_ID = 200

_ID_HEADING = re.compile(
    r"#?((verse|sent(ence)?|seg(ment)?|line|row)[ _-]?)?(id|no\.?|nr|num(ber)?)?"
    r"|book|chapter|key|v?ref(erence)?|index|unnamed: 0"
)
_LIKE_AN_ID = re.compile(r"(\w+ ){0,3}\S*[0-9]\S*")
_SPACED_VERSE = re.compile(r"\s*([0-9]{7,8})\s+(.*)")

log = logging.getLogger(__name__)


def read_rows(path: StrPath) -> list[Row]:
    text = read_text(path)
    return list(split_rows(text, separator_of(text, path) or "\t", path))


def heading(cell: str) -> str:
    return " ".join(normalise(cell).split())


def _is_id_heading(cell: str) -> bool:
    return bool(_ID_HEADING.fullmatch(heading(cell).lower()))


def _holds_ids(rows: Sequence[Row], place: int) -> bool:
    cells = [heading("".join(cells[place : place + 1])) for _, cells in rows[:100]]
    return sum(bool(_LIKE_AN_ID.fullmatch(cell)) for cell in cells) > 0.9 * len(cells)


def id_columns(header: Sequence[str], body: Sequence[Row]) -> list[int]:
    """`id`, `no` and `nr` are languages too, so their cells decide."""
    named = [
        place
        for place, cell in enumerate(header)
        if _is_id_heading(cell)
        and (cell.lower() not in ("id", "no", "nr", "") or _holds_ids(body, place))
    ]
    return named or [0] * _holds_ids(body, 0)


def read_keyed(path: StrPath) -> list[Line]:
    """A header such as `id<TAB>text` is optional."""
    rows = read_rows(path)
    opening = enumerate(rows[:HEADER_WITHIN], 1)
    start = next((row for row, (_, cells) in opening if len(cells) > 1), 0)
    if start and not _is_id_heading(first := rows[start - 1][1][0]):
        if _LIKE_AN_ID.match(first) or not _holds_ids(rows[start:], 0):
            start = 0
        else:
            log.warning("%s, line %d: taken for a header", path, rows[start - 1][0])
    lines: list[Line] = []
    for number, cells in rows[start:]:
        if len(cells) == 1 and (spaced := _SPACED_VERSE.fullmatch(cells[0])):
            cells = [*spaced.groups()]
        label = heading(cells[0])
        if label.startswith("#") and not label[1:2].isdigit():
            continue
        if len(cells) == 1 and not _LIKE_AN_ID.fullmatch(label):
            if lines or not start + 1 < len(rows):
                raise LineError(path, number, f"expected an id and a tab, found {label[:30]!r}")
            log.warning("%s, line %d: taken for a title, since it has no id", path, number)
        elif len(cells) > 2:
            raise LineError(path, number, f"expected two columns, found {len(cells)}")
        else:
            lines.append(Line(path, number, _checked(label, path, number), "".join(cells[1:])))
    return check_distinct(lines)


def read_by_verse(path: StrPath) -> list[Line]:
    lines = read_keyed(path)
    for line in lines:
        if not is_verse_id(line.key):
            raise line.error(f"expected a verse id such as 40001001, found {line.label[:30]!r}")
    return lines


def find_header(rows: Sequence[Row], names: Collection[str] = ()) -> int:
    """The first row that has one of `names`, or else the first that is as wide as the table."""
    opening = [[*map(heading, cells)] for _, cells in rows[:HEADER_WITHIN]]
    widths = sorted(len(cells) for _, cells in rows[: 10 * HEADER_WITHIN])
    named = (row for row, cells in enumerate(opening) if cells[1:] and set(cells) & set(names))
    full = (row for row, cells in enumerate(opening) if len(cells) >= widths[len(widths) // 2])
    return next(named, next(full, 0))


def read_column(path: StrPath, column: str) -> list[Line]:
    """`column` is a heading, or a number from 1 if the table has no header."""
    rows = read_rows(path)
    if not rows:
        raise UserError(f"{path} is empty")
    start = find_header(rows, [heading(column)])
    number, header = rows[start][0], [*map(heading, rows[start][1])]
    if header.count(heading(column)) > 1:
        raise LineError(path, number, f"two columns are named {column}")
    if heading(column) in header:
        place, body = header.index(heading(column)), rows[start + 1 :]
        ids = [own for own in id_columns(header, body) if own != place]
    elif column.isdigit() and 0 < int(column) <= len(header):
        place, body, ids = int(column) - 1, rows, []
    else:
        raise LineError(path, number, unknown("column", column, header))
    lines = []
    for number, cells in body:
        if len(cells) > len(header):
            problem = f"{len(cells)} cells under {len(header)} headings"
            raise LineError(path, number, f"{problem}; put quotes around a cell with a separator")
        cells += [""] * (len(header) - len(cells))
        label = _checked(":".join(heading(cells[own]) for own in ids), path, number) if ids else ""
        lines.append(Line(path, number, label, cells[place]))
    return check_distinct(lines)


def _checked(label: str, path: StrPath, number: int) -> str:
    if is_blank(label) or len(key_of(label)) > LONGEST_ID:
        raise LineError(path, number, f"expected an id of 1 to {LONGEST_ID} characters")
    return label

"""Files of `verse id<TAB>content` lines: PBC editions, gold links and the texts they index."""

import re

from lexweave.errors import LineError
from lexweave.files import StrPath, content_lines, read_text

# Spreadsheets drop the leading zero of books 01 to 09, which leaves seven digits.
_KEYED_LINE = re.compile(r'\s*("?)([0-9]{7,8})\1(?:\s+(.*))?')
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*"')


def read_keyed(path: StrPath) -> list[tuple[int, str, str]]:
    """The line number, verse id and content of each line."""
    rows: dict[str, tuple[int, str]] = {}
    quoted_ids = False
    for number, line in content_lines(read_text(path)):
        match = _KEYED_LINE.fullmatch(line.rstrip(" \t"))
        if not match:
            problem = f"expected a verse id such as 40001001 and a tab, found {line[:30]!r}"
            raise LineError(path, number, problem)
        verse, content = match[2].zfill(8), match[3] or ""
        if "\t" in content:
            raise LineError(path, number, "expected two columns, found a second tab")
        if verse in rows:
            raise LineError(path, number, f"verse {verse} is already on line {rows[verse][0]}")
        rows[verse] = number, content
        quoted_ids |= bool(match[1])

    # A spreadsheet wraps every cell that holds a quotation mark, and doubles the mark.
    with_quotes = [content for _, content in rows.values() if '"' in content]
    from_spreadsheet = all(map(_QUOTED_CELL.fullmatch, with_quotes)) and (
        quoted_ids or any('""' in content for content in with_quotes)
    )
    return [
        (number, verse, text[1:-1].replace('""', '"') if from_spreadsheet and '"' in text else text)
        for verse, (number, text) in rows.items()
    ]

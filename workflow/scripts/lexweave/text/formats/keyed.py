"""Files of `id<TAB>content` lines that stand alone, such as a gold set's text or its links."""

from lexweave.storage.files import InputFile, StrPath, opened
from lexweave.text.formats import tables
from lexweave.text.formats.source import Request
from lexweave.text.lines import Line, check_distinct


def read_keyed(path: StrPath | InputFile) -> list[Line]:
    return check_distinct(tables.read_keyed(opened(path), Request()).keyed[0])


def read_by_verse(path: StrPath | InputFile) -> list[Line]:
    lines = read_keyed(path)
    for line in lines:
        if not (line.key.isdigit() and len(line.key.lstrip("0")) in (7, 8)):
            raise line.error(f"expected a verse id such as 40001001, found {line.label[:30]!r}")
    return lines

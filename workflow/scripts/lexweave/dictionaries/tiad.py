"""The translation sets of the TIAD shared task."""

import re
from collections.abc import Iterator

from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError

_LEXICON = re.compile(r"/lexicon([A-Za-z]{2,3})/[^\s\"]*?(?:-([a-z]+)-[a-z]{2,3})?[\">\s,;]")
_CELL = re.compile(r'"((?:[^"]|"")*)"(?:@[\w-]+)?|([^\t,;"\s][^\t,;]*)')
_BARE_CELL = re.compile(r'"((?:[^"]|"")*)"(?:@[\w-]+)?|([^\t]+)')


def is_tiad(line: str) -> bool:
    return len(_LEXICON.findall(line)) == 2


def read_tiad(file: DictionaryFile) -> Iterator[Row]:
    """The TSV of 2020 and before, the CSV of 2021 on, and ACoLi's form, which has no POS column.

    In each, a row is a word, five URIs, a word and perhaps the POS. Two URIs name the languages.
    """
    lines = list(file.lines())
    header = (row for row, (_, line) in enumerate(lines) if "written_rep_a" in line.lower())
    for number, line in lines[next(header, -1) + 1 :]:
        found = (_BARE_CELL if "\t" in line else _CELL).findall(line)
        cells = [
            text for quoted, bare in found if (text := quoted.replace('""', '"') or bare.strip())
        ]
        if not cells:
            continue
        lexicons = _LEXICON.findall(" ".join(cells[1:6]) + " ")
        if len(cells) not in (7, 8) or len(lexicons) != 2:
            raise LineError(str(file), number, "expected a word, five URIs, a word and a POS")
        pos = cells[7].rpartition("#")[2].rstrip(">") if len(cells) == 8 else lexicons[0][1]
        yield cells[0], pos, lexicons[0][0], cells[6], pos, lexicons[1][0]

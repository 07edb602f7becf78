"""A plain table of word pairs, with or without a header and a part of speech."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from lexweave.dictionaries.apertium import is_v2, read_v2
from lexweave.dictionaries.names import POS_NAMES, known_language, pos_name
from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError

HEADER_WITHIN = 8
_POS_HEADINGS = {"pos", "upos", "partofspeech", "wordclass"}
_SOURCE_HEADINGS = {"source", "src", "sourceword", "word", "headword", "worda"}
_TARGET_HEADINGS = {"target", "tgt", "trg", "targetword", "translation", "wordb"}
_QUOTED = re.compile(r'(^|[\t;,]) *"([^"]|"")*" *($|[\t;,])')

Cells = list[str]


def read_table(file: DictionaryFile) -> Iterator[Row]:
    rows = [(number, cells) for number, cells in _split(file) if any(cells)]
    for start, (_, header) in enumerate(rows[:HEADER_WITHIN], 1):
        if is_v2(header) and not known_language(header[1]):
            yield from read_v2(file, rows[start - 1 :])
            return
        # Only titles may stand above the header; after a row of words, `en es` is two more words.
        if named := _word_columns(file, header):
            file, columns = named
            if any(
                all(cells[n : n + 1] == [header[n]] for n in columns)
                for _, cells in rows[start : start + 1]
            ):
                raise LineError(file.path, rows[start][0], "its columns are in an unknown order")
            headings = (n for n, cell in enumerate(header) if _bare(cell) in _POS_HEADINGS)
            yield from _rows(file, rows[start:], [*columns, next(headings, -1)], len(header))
            return
        if sum(map(bool, header)) > 1 and file.named and not _is_title(header):
            break
    for number, cells in rows:
        if len(cells) > 2 and cells[2] and pos_name(cells[2]) not in POS_NAMES.values():
            raise LineError(
                file.path,
                number,
                f"{cells[2]!r} is no known part of speech. Put quotes around a word that holds "
                "the separator, or name the columns in a header such as: source, target, pos",
            )
    yield from _rows(file, rows, [0, 1, 2], 4)  # a submission has a confidence too


def _is_title(cells: Cells) -> bool:
    return sum(len(cell.split()) for cell in cells) > 4


def _rows(
    file: DictionaryFile, rows: list[tuple[int, Cells]], columns: list[int], width: int
) -> Iterator[Row]:
    for number, cells in rows:
        if any(cells[width:]):
            raise LineError(file.path, number, f"expected at most {width} cells, not {len(cells)}")
        padded = [*cells, *[""] * (width + 1)]
        first, second, pos = (padded[column] for column in columns)
        if len(cells) <= max(columns[:2]):
            raise LineError(file.path, number, "expected a word and its translation")
        yield file.row(first, second, pos)


def _split(file: DictionaryFile) -> Iterator[tuple[int, Cells]]:
    """At the first of tab, semicolon and comma that most lines have, or else at white space."""
    texts = [line for _, line in file.lines]
    common = (mark for mark in "\t;," if 2 * sum(mark in text for text in texts) > len(texts))
    separator = next(common, None)
    for number, line in file.lines:
        if separator and _QUOTED.search(line):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        else:
            cells = line.split(separator)
        yield number, [cell.strip() for cell in cells]


def _bare(heading: str) -> str:
    return "".join(filter(str.isalpha, heading.lower()))


def _word_columns(file: DictionaryFile, cells: Cells) -> tuple[DictionaryFile, list[int]] | None:
    """If these cells are a header: the file with its languages, and the columns of its words."""
    bare = [*map(_bare, cells)]
    roles = [
        n for role in (_SOURCE_HEADINGS, _TARGET_HEADINGS) for n, c in enumerate(bare) if c in role
    ]
    if len(roles) == 2:
        return file, roles
    languages = {
        code: column
        for column, cell in enumerate(cells)
        if bare[column] not in _POS_HEADINGS and (code := known_language(cell))
    }
    if file.named and languages.keys() >= {*file.named}:
        return file, [languages[code] for code in file.named]
    if not file.named and len(languages) == 2:
        first, second = languages
        return replace(file, stated=(first, second)), [*languages.values()]
    return None

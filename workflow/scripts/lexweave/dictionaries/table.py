"""A table of word pairs, with or without a header and a part of speech."""

import re
from collections.abc import Iterator, Sequence

from lexweave.dictionaries.names import is_pos, known_language, language_of_name
from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError
from lexweave.storage.spreadsheets import unguarded

HEADER_WITHIN = 8
_POS_HEADINGS = {"pos", "upos", "partofspeech", "wordclass"}
_SOURCE_HEADINGS = {"source", "src", "sourceword", "word", "headword", "worda"}
_TARGET_HEADINGS = {"target", "tgt", "trg", "targetword", "translation", "translations", "wordb"}
_NUMBER = re.compile(r"[0-9]+([.,][0-9]+)?")
_QUOTE = "put quotes around a cell that holds the separator"

Cells = list[str]


def _is_v2(cells: Cells) -> bool:
    return bool(len(cells) >= 6 and known_language(cells[2]) and known_language(cells[5]))


def opens_as_v2(file: DictionaryFile) -> bool:
    """A header that names many languages has one in its second cell too."""
    rows = file.cells[:HEADER_WITHIN]
    return any(_is_v2(cells) and not known_language(cells[1]) for _, cells in rows)


def read_v2(file: DictionaryFile) -> Iterator[Row]:
    """Apertium's v2 graph: word, part of speech and language, twice."""
    has_begun = False
    for place, (number, cells) in enumerate(file.cells):
        if _is_v2(cells):
            has_begun = True
            yield cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
        elif has_begun or place >= HEADER_WITHIN:
            raise LineError(str(file), number, "expected word, part of speech and language, twice")


def read_table(file: DictionaryFile) -> Iterator[Row]:
    rows, columns, width = file.cells, [0, 1, 2], None
    for start, (number, cells) in enumerate(rows[:HEADER_WITHIN], 1):
        # Only titles may stand above the header; after a row of words, `en es` is two more words.
        if words := _word_columns(file, number, cells):
            if any(all(row[n : n + 1] == [cells[n]] for n in words) for _, row in rows[start:][:1]):
                raise LineError(str(file), rows[start][0], "its columns are in an unknown order")
            headings = (n for n, cell in enumerate(cells) if _bare(cell) in _POS_HEADINGS)
            rows, columns, width = rows[start:], [*words, next(headings, -1)], len(cells)
            break
        if sum(map(bool, cells)) > 1 and not _is_title(cells):
            break
    if width is None:
        _check_further_columns(file, rows)
    for number, cells in rows:
        if width and len(cells) > width:
            problem = f"expected at most {width} cells, not {len(cells)}; {_QUOTE}"
            raise LineError(str(file), number, problem)
        padded = [*cells, *[""] * (width or 3), ""]
        first, second, pos = (unguarded(padded[column]) for column in columns)
        yield from file.rows(first, second, "" if _NUMBER.fullmatch(pos) else pos)


def _is_title(cells: Cells) -> bool:
    return sum(len(cell.split()) for cell in cells) > 4


def _check_further_columns(file: DictionaryFile, rows: Sequence[tuple[int, Cells]]) -> None:
    """With no header, a third column holds parts of speech, and a submission's fourth a number."""
    labels = [cells[2] for _, cells in rows if len(cells) > 2 and cells[2]]
    unknown = {label for label in {*labels} if not (is_pos(label) or _NUMBER.fullmatch(label))}
    # Labels repeat, and further translations do not.
    are_words = 2 * len(unknown) > len(labels)
    for number, cells in rows:
        if len(cells) > 4 or (len(cells) == 4 and not _NUMBER.fullmatch(cells[3])):
            problem = f"{len(cells)} cells, and no header says what they hold"
        elif are_words and len(cells) > 2 and cells[2] in unknown:
            problem = f"{cells[2]!r} is no known part of speech"
        else:
            continue
        mend = f"{_QUOTE}, or name the columns in a header such as: source, target, pos"
        raise LineError(str(file), number, f"{problem}; {mend}")


def _bare(heading: str) -> str:
    return "".join(filter(str.isalpha, heading.lower()))


def _word_columns(file: DictionaryFile, number: int, cells: Cells) -> list[int] | None:
    """The columns of the two words, if these cells are a header. It may give the languages."""
    bare = [*map(_bare, cells)]
    roles = [
        next((column for column, heading in enumerate(bare) if heading in headings), -1)
        for headings in (_SOURCE_HEADINGS, _TARGET_HEADINGS)
    ]
    columns = {
        code: column
        for column, cell in reversed(list(enumerate(cells)))
        if bare[column] not in _POS_HEADINGS and (code := known_language(cell))
    }
    if file.named and columns.keys() >= {*file.named}:
        return [columns[code] for code in file.named]
    if min(roles) >= 0:
        return roles
    in_full = {code: n for code, n in columns.items() if language_of_name(cells[n])}
    if len(in_full) >= 2:
        columns = in_full
    elif file.named or len(columns) != 2:
        return None
    languages = sorted(columns, key=columns.__getitem__)
    if file.is_stated and len(languages) == 2:
        return sorted(columns.values())
    if file.named or len(languages) > 2:
        named = f" and its name {'-'.join(file.named)}" if file.named else ""
        raise file.unclear(f"line {number} gives {'-'.join(languages)}{named}")
    file.named = languages[0], languages[1]
    if len(in_full) < 2:
        file.header_codes = number, " ".join(cells)
    return sorted(columns.values())

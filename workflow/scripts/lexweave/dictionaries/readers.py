"""Any dictionary file to a table of translations. `docs/dictionaries.md` has the formats."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pandas as pd

from lexweave.dictionaries import apertium, table, tiad, wiktionary
from lexweave.dictionaries.names import language_code, language_pair, pos_name
from lexweave.dictionaries.rows import COLUMNS, DictionaryFile, Row
from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.text.tokenise import normalise

Reader = Callable[[DictionaryFile], Iterator[Row]]

_BY_SUFFIX: dict[str, Reader] = {
    ".tuple": apertium.read_v1,
    ".dix": apertium.read_dix,
    ".dsl": wiktionary.read_dsl,
    ".dz": wiktionary.read_dsl,
}
_BY_LINE: dict[Callable[[str], bool], Reader] = {
    tiad.is_tiad: tiad.read_tiad,
    wiktionary.is_wiktionary: wiktionary.read_text_extract,
}


def clean_word(word: str) -> str:
    """Composed, with plain apostrophes and single plain spaces."""
    text = word if word.isascii() else normalise(word).replace("\u200b", "").replace("’", "'")
    return " ".join(text.split())


_CLEANERS = {"word": clean_word, "pos": pos_name, "language": language_code}


def read_dictionary(path: StrPath, languages: Sequence[str] = ()) -> pd.DataFrame:
    """The distinct translations. `lossy` marks those that are spelt as in the v1 graph."""
    file = DictionaryFile(path, language_pair(languages) if languages else None)
    reader = _reader(file)
    rows = pd.DataFrame(list(reader(file)), columns=COLUMNS, dtype=object)
    for column in COLUMNS:
        numbers, distinct = pd.factorize(rows[column])
        cleaned = distinct.map(_CLEANERS[column.partition("_")[0]])
        rows[column] = pd.Series(cleaned.take(numbers), dtype=str)
    rows = rows[(rows.word_a != "") & (rows.word_b != "")].drop_duplicates()
    if rows.empty:
        raise UserError(f"{path} holds no translation")
    if (rows.language_a == rows.language_b).any():
        raise UserError(f"{path} has the same language on both sides")
    return rows.assign(lossy=reader is apertium.read_v1)


def _reader(file: DictionaryFile) -> Reader:
    if reader := _BY_SUFFIX.get(Path(file.path).suffix.lower()):
        return reader
    opening = [line for _, line in file.lines[: table.HEADER_WITHIN]]
    fitting = (reader for fits, reader in _BY_LINE.items() if any(map(fits, opening)))
    return next(fitting, table.read_table)

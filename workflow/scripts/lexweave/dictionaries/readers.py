"""Dictionary files and lists to one table of translations, through a table of formats."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from lexweave.dictionaries import apertium, table, tei, tiad, wiktionary
from lexweave.dictionaries.names import (
    LanguagePair,
    is_pos,
    language_code,
    language_pair,
    languages_in,
    pos_name,
)
from lexweave.dictionaries.rows import COLUMNS, DictionaryFile, Row
from lexweave.errors import UserError
from lexweave.progress import progress
from lexweave.storage.files import InputFile, StrPath
from lexweave.suggestions import unknown
from lexweave.text.tokenise import normalise

WordPairs = Iterable[Sequence[str]]
Dictionaries = Iterable[StrPath] | Mapping[tuple[str, str], StrPath | WordPairs]

log = logging.getLogger(__name__)


class Format(NamedTuple):
    read: Callable[[DictionaryFile], Iterator[Row]]
    suffixes: tuple[str, ...] = ()
    xml_roots: tuple[str, ...] = ()
    fits_line: Callable[[str], bool] | None = None
    """Whether one of a file's first lines shows it to be of this format."""


FORMATS = {
    "table": Format(table.read_table),
    "tei": Format(tei.read_tei, xml_roots=("TEI", "TEI.2")),
    "dix": Format(apertium.read_dix, xml_roots=("dictionary",)),
    "apertium-v1": Format(apertium.read_v1, suffixes=(".tuple",)),
    "apertium-v2": Format(table.read_v2),
    "tiad": Format(tiad.read_tiad, fits_line=tiad.is_tiad),
    "wiktionary": Format(wiktionary.read_text_extract, fits_line=wiktionary.is_wiktionary),
    "dsl": Format(wiktionary.read_dsl, suffixes=(".dsl", ".dz")),
}


class WordPairList(NamedTuple):
    """A dictionary that is given in memory."""

    languages: LanguagePair
    pairs: WordPairs

    def __str__(self) -> str:
        return f"the list of {'-'.join(self.languages)}"


def clean_word(word: str) -> str:
    """Composed, with plain apostrophes and single plain spaces."""
    text = word if word.isascii() else normalise(word).replace("\u200b", "").replace("’", "'")
    return " ".join(text.split())


_CLEANERS: dict[str, Callable[[str], str]] = {
    "word": clean_word,
    "pos": pos_name,
    "language": language_code,
}


def dictionary_file(
    path: StrPath,
    languages: Sequence[str] | None = None,
    format: str | None = None,
    encoding: str | None = None,
) -> DictionaryFile:
    """The path may state its languages, as in `eng-spa=words.csv`."""
    if not isinstance(path, str | PathLike):
        raise UserError(
            f"expected a dictionary's path, not a {type(path).__name__}; give word pairs with "
            "their languages, as in {('eng', 'spa'): [('dog', 'perro')]}"
        )
    if format is not None and str(format) not in FORMATS:
        raise UserError(unknown("format", str(format), FORMATS))
    if not isinstance(encoding, str | None):
        raise UserError(f"there is no encoding {encoding!r}")
    stated, _, rest = str(path).partition("=")
    if rest and not Path(path).exists() and (rest == "-" or Path(rest).expanduser().exists()):
        path, languages = Path(rest).expanduser(), languages_in(stated)
        if not languages:
            raise UserError(f"{stated!r} is not two languages; write it like en-es={rest}")
    pair = language_pair(languages) if languages else None
    return DictionaryFile(InputFile(path, encoding), pair, format)


def dictionary_files(
    dictionaries: Dictionaries, format: str | None = None, encoding: str | None = None
) -> list[DictionaryFile | WordPairList]:
    if isinstance(dictionaries, Mapping):
        return [
            dictionary_file(given, language_pair(languages), format, encoding)
            if isinstance(given, str | Path)
            else WordPairList(language_pair(languages), given)
            for languages, given in dictionaries.items()
        ]
    if isinstance(dictionaries, str | PathLike):
        dictionaries = [dictionaries]
    if not isinstance(dictionaries, Iterable):
        raise UserError(f"expected a list of dictionaries, not {dictionaries!r}")
    return [dictionary_file(path, None, format, encoding) for path in dictionaries]


def read_dictionaries(
    dictionaries: Dictionaries,
    wanted: Sequence[str] = (),
    format: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    return read_files(dictionary_files(dictionaries, format, encoding), wanted)


def read_files(
    files: Sequence[DictionaryFile | WordPairList], wanted: Sequence[str] = ()
) -> pd.DataFrame:
    """The translations of them all. `lossy` marks those that are spelt as in the v1 graph.

    Codes in a header look like short words, so they must be `wanted` or be other files' languages.
    """
    read = []
    for file in progress(files, "reading", unit="dictionaries"):
        try:
            rows = _read_list(file) if isinstance(file, WordPairList) else _read_file(file)
        except apertium.MonolingualError:
            log.warning("%s describes one language, and is passed over", file)
        else:
            read.append((file, rows, {*rows.language_a.unique(), *rows.language_b.unique()}))
    if not read:
        raise UserError("no bilingual dictionary was given")
    for file, _, languages in read:
        if isinstance(file, DictionaryFile) and file.header_codes:
            others = (codes for other, _, codes in read if other is not file)
            if not languages <= set(wanted).union(*others):
                raise file.unclear(
                    "line {}, {!r}, may be codes or words".format(*file.header_codes)
                )
    return pd.concat([rows for _, rows, _ in read], ignore_index=True)


def _format_of(file: DictionaryFile) -> str:
    for name, format in FORMATS.items():
        if file.input.suffix in format.suffixes:
            return name
    if file.is_xml:
        for name, format in FORMATS.items():
            if file.xml.tag in format.xml_roots:
                return name
        raise UserError(f"{file} is XML (<{file.xml.tag}>), but neither TEI nor Apertium's .dix")
    if not file.is_workbook:
        opening = [line for line in file.input.opening_lines() if line.strip()[:1] not in "#"]
        for name, format in FORMATS.items():
            if format.fits_line and any(map(format.fits_line, opening[: table.HEADER_WITHIN])):
                return name
    return "apertium-v2" if table.opens_as_v2(file) else "table"


def _read_file(file: DictionaryFile) -> pd.DataFrame:
    format = file.format or _format_of(file)
    rows = _cleaned(list(FORMATS[format].read(file)), str(file), format, file.left_out)
    file.release()
    if file.unknown_pos:
        log.warning(
            "%s: %d pairs are taken to have no POS, since these labels are not known: %s",
            *(file, file.unknown_pos.total()),
            ", ".join(label for label, _ in file.unknown_pos.most_common(8)),
        )
    return rows.assign(lossy=format == "apertium-v1")


def _read_list(given: WordPairList) -> pd.DataFrame:
    (first, second), pairs = given
    if isinstance(pairs, pd.DataFrame):
        pairs = pairs.to_numpy().tolist()
    elif isinstance(pairs, Mapping):
        pairs = pairs.items()
    if not isinstance(pairs, Iterable):
        raise UserError(f"{given} must hold word pairs, and is {pairs!r}")
    rows = []
    for number, pair in enumerate(pairs):
        fits = isinstance(pair, list | tuple) and len(pair) in (2, 3)
        if not (fits and all(isinstance(cell, str) for cell in pair)):
            raise UserError(
                f"{given}, item {number}: expected two words and perhaps a POS: {pair!r}"
            )
        pos = pair[2] if len(pair) == 3 and is_pos(pair[2]) else ""
        rows.append((pair[0], pos, first, pair[1], pos, second))
    return _cleaned(rows, str(given), "word pairs", Counter()).assign(lossy=False)


def _cleaned(read: list[Row], name: str, format: str, left_out: Counter[str]) -> pd.DataFrame:
    """The distinct translations, of which a line in the log gives an account."""
    rows = pd.DataFrame(read, columns=COLUMNS, dtype=object)
    for column in COLUMNS:
        numbers, distinct = pd.factorize(rows[column])
        cleaned = pd.array([*map(_CLEANERS[column.partition("_")[0]], distinct)], dtype="str")
        rows[column] = cleaned.take(numbers)
    whole = rows[(rows.word_a != "") & (rows.word_b != "")]
    kept = whole.drop_duplicates()
    if kept.empty:
        raise UserError(f"{name}, read as {format}, holds no translation")
    if (kept.language_a == kept.language_b).any():
        raise UserError(f"{name} has the same language on both sides")
    left_out += Counter(
        {"with a word missing": len(rows) - len(whole), "repeated": len(whole) - len(kept)}
    )
    causes = ", ".join(f"{count:,} {cause}" for cause, count in left_out.items())
    languages = ", ".join((kept.language_a + "-" + kept.language_b).unique())
    summary = f"{format}, {languages}, {len(kept):,} pair{'s' * (len(kept) > 1)}"
    log.info("%s: %s%s", name, summary, causes and f"; left out: {causes}")
    return kept

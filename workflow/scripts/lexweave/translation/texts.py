"""Sentence-parallel text: TMX, line-parallel files, and editions of the corpus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

import pandas as pd

from lexweave.dictionaries.names import known_language, language_code
from lexweave.storage import store
from lexweave.storage.files import InputFile, StrPath
from lexweave.storage.frames import read_frame
from lexweave.text.formats.tmx import read_units
from lexweave.text.lines import read_plain
from lexweave.text.parallel import couple
from lexweave.text.tokenise import tokenise

Segment = tuple[str, str, str]
"""An id that its translations share, a language and a text."""


def read_tmx(path: StrPath) -> Iterator[Segment]:
    """A TMX file, or a zip of them. Of two variants of one language, the first counts."""
    for number, (tuid, texts) in enumerate(chain.from_iterable(read_units(InputFile(path)))):
        # Unrelated files may both count their units from 1, so the first text must agree too.
        key = f"{tuid} {next(iter(texts.values()), '')}" if tuid else f"{path} {number}"
        for tag, text in texts.items():
            if language := known_language(tag):
                yield key, language, text


def read_lines(files: Mapping[str, StrPath]) -> Iterator[Segment]:
    """By language, files whose nth lines translate each other."""
    lines = {name: read_plain(path) for name, path in files.items()}
    first = next(iter(lines.values()), [])
    for name, edition in lines.items():
        language = language_code(name)
        yield from ((other.key, language, line.text) for line, other in couple(edition, first))


def read_collection(
    keys: Sequence[str], paths: Sequence[Sequence[StrPath]], languages: set[str]
) -> Iterable[Segment]:
    """One item of `translation.texts`: its key is `tmx`, or its keys are languages.

    A TMX file may have dozens of languages, and only those among `languages` are kept.
    """
    if list(keys) == ["tmx"]:
        return (
            segment for path in paths[0] for segment in read_tmx(path) if segment[1] in languages
        )
    return read_lines({key: files[0] for key, files in zip(keys, paths, strict=True)})


def _read_edition(path: StrPath, language: str) -> Iterator[Segment]:
    table = store.read(path, "edition", ["verse", "tokens"]).table
    for verse, tokens in zip(table["verse"].to_pylist(), table["tokens"].to_pylist(), strict=True):
        yield verse, language, " ".join(tokens)


def gather(collections: Sequence[Iterable[Segment]]) -> pd.DataFrame:
    """A row for each text: its `sentence` number, `language`, and lower-case tokens as `text`."""
    numbers: dict[tuple[int, str], int] = {}
    rows = [
        (numbers.setdefault((collection, key), len(numbers)), language, " ".join(words))
        for collection, segments in enumerate(collections)
        for key, language, text in segments
        if (words := words_of(text))
    ]
    frame = pd.DataFrame(rows, columns=["sentence", "language", "text"])
    typed = frame.astype({"sentence": int, "language": str, "text": str})
    return typed.drop_duplicates(["sentence", "language"])


def load_texts(
    gathered: StrPath,
    editions: Iterable[StrPath],
    languages: Iterable[str],
    only: Sequence[str] = (),
) -> pd.DataFrame:
    """Gathered texts and the verses of some editions, in `only` some languages or in all."""
    texts = read_frame(gathered, "texts")
    verses = gather(
        [
            [
                segment
                for path, language in zip(editions, map(language_code, languages), strict=True)
                if language in only or not only
                for segment in _read_edition(path, language)
            ]
        ]
    )
    verses["sentence"] += texts.sentence.to_numpy().max(initial=-1) + 1
    return pd.concat([texts[texts.language.isin(only)] if only else texts, verses])


def words_of(text: str) -> list[str]:
    """Tokens as all corpus features see them: in lower case, and split at apostrophes."""
    return tokenise(text.lower().replace("’", "'").replace("'", " ' "), "words")

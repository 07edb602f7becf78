"""The parallel text that a user gives with the dictionaries, as counts of linked words."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any

import pandas as pd

from lexweave.dictionaries.names import LanguagePair, known_language, language_code
from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.text.names import split_name
from lexweave.text.parallel_text import open_parallel
from lexweave.translation.lexicon import from_texts, join_counts
from lexweave.translation.texts import Segment, gather

ParallelText = StrPath | Sequence[StrPath] | Mapping[str, Iterable[str]]
"""A file or files as `align` reads them, or sentences by language."""
Texts = ParallelText | Sequence[ParallelText]

log = logging.getLogger(__name__)


def linked_words(texts: Texts, pair: LanguagePair, languages: Collection[str]) -> pd.DataFrame:
    """Each of the pair's languages is aligned with every other. `languages` are the graph's."""
    collections = [
        _given(text) if isinstance(text, Mapping) else _read(text, languages)
        for text in _listed(texts)
    ]
    counts = join_counts(from_texts(gather(collections), pair))
    if counts.empty:
        raise UserError("the text links no word of {} or {} to another language".format(*pair))
    return counts


def files_of(texts: Texts) -> list[str]:
    named = (text for text in _listed(texts) if not isinstance(text, Mapping))
    return [split_name(str(file))[1] for files in named for file in files]


def _listed(texts: Any) -> list[Any]:
    """Each as a list of files or as a mapping."""
    if isinstance(texts, Mapping):
        return [texts]
    if isinstance(texts, str | PathLike):
        return [[texts]]
    if not isinstance(texts, Sequence) or isinstance(texts, bytes) or not texts:
        raise UserError(f"text must be a list of files, or sentences by language, not {texts!r}")
    if all(isinstance(file, str | PathLike) for file in texts):
        return [texts]
    return [text for part in texts for text in _listed(part)]


def _given(text: Mapping[str, Any]) -> Iterator[Segment]:
    counts = {}
    for name, given in text.items():
        is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping | set)
        sentences = list(given) if is_list else []
        if not (is_list and all(isinstance(sentence, str) for sentence in sentences)):
            raise UserError(f"give the text of {name} as a list of strings")
        language, counts[name] = language_code(name), len(sentences)
        yield from ((str(row), language, sentence) for row, sentence in enumerate(sentences))
    if len({*counts.values()}) > 1:
        listed = ", ".join(f"{name} {count}" for name, count in counts.items())
        raise UserError(f"the texts differ in their numbers of sentences: {listed}")


def _read(files: Sequence[StrPath], languages: Collection[str]) -> Iterator[Segment]:
    parallel = open_parallel(files)
    language_of = {name: _language(name, languages) for name in parallel.names}
    if len({*language_of.values()}) < 2:
        raise UserError(f"{', '.join(map(str, files))}: a parallel text needs two languages")
    log.info("the text's languages are %s", ", ".join(language_of.values()))
    for block, rows in enumerate(parallel.blocks()):
        for name, sentences in rows.sentences.items():
            for row, sentence in enumerate(sentences):
                yield f"{block} {row}", language_of[name], sentence


def _language(edition: str, languages: Collection[str]) -> str:
    """Many short words are some language's code, so a part of a name must be one of the graph's."""
    named = {known_language(part) for part in re.findall(r"[^\W\d_]+", edition)} & {*languages}
    if language := named.pop() if len(named) == 1 else known_language(edition):
        return language
    raise UserError(
        f"the language of the text '{edition}' is not clear. Give it as eng=FILE, or a file with "
        "two languages as en-fr=FILE."
    )

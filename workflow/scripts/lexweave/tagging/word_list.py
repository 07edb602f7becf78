"""The list of common words that a speaker corrects: a word, a tab and a tag on each line."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from lexweave.errors import LineError, UserError
from lexweave.ragged import Array
from lexweave.storage.files import InputFile, StrPath
from lexweave.tagging.conllu import Sentence, sentences_in
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.formats.delimited import trimmed
from lexweave.text.formats.source import LeftOut
from lexweave.text.formats.tables import open_table
from lexweave.text.lines import tidied

LISTED_WORDS = 500
EXAMPLE_WORDS = 6
"""On each side of the word."""
HEADINGS = ("tag", "pos", "upos")
UNSURE = ("", "?", "_")

log = logging.getLogger(__name__)


def commonest_words(tagged: Tagged, most: int = LISTED_WORDS) -> Iterator[tuple[str, str, str]]:
    """Each word in its usual spelling, its usual tag, and an example in which it has that tag."""
    text, lowered = tagged.text, tagged.text.lowered()
    types, tokens = lowered.tokens.values, text.tokens.values
    counts = np.bincount(types, minlength=len(lowered.vocabulary))
    counts *= [word[0].isalnum() and any(map(str.isalpha, word)) for word in lowered.vocabulary]
    rows = text.tokens.row_of_value
    for number in np.argsort(-counts, stable=True)[: min(most, np.count_nonzero(counts))]:
        places = np.flatnonzero(types == number)
        tag = _commonest(tagged.tags[places])
        word = text.vocabulary[_commonest(tokens[places])]
        places = places[tagged.tags[places] == tag]
        place = places[np.abs(text.tokens.lengths[rows[places]] - 2 * EXAMPLE_WORDS).argmin()]
        words = [text.vocabulary[token] for token in text.tokens[rows[place]]]
        yield word, TAGS[tag], _example(words, int(place - text.tokens.offsets[rows[place]]))


def _commonest(numbers: Array) -> int:
    return int(np.bincount(numbers).argmax())


def _example(words: list[str], place: int) -> str:
    """It never opens with a quote or a sign, which a spreadsheet would act on."""
    words[place] = f"[{words[place]}]"
    start, stop = max(place - EXAMPLE_WORDS, 0), place + EXAMPLE_WORDS + 1
    opening = "… " * (start > 0 or not (place == 0 or words[0][0].isalpha()))
    return opening + " ".join(words[start:stop]) + " …" * (stop < len(words))


def read_corrections(path: StrPath) -> tuple[list[tuple[str, str]], list[Sentence]]:
    """Words with their tags or, if the file is CoNLL-U or has sentences in two columns, those."""
    file = InputFile(path)
    if file.suffix != ".xlsx" and any(map(_is_conllu, file.opening_lines())):
        return [], _noted(file, list(sentences_in(file.text().split("\n"), file.name)))
    rows = [
        (number, _cells(cells))
        for block in open_table(file, LeftOut())[2]
        for number, cells in zip(*block, strict=True)
    ]
    groups = [
        [pair for row in group for pair in _pairs(file, *row)]
        for filled, group in groupby(rows, lambda row: bool(row[1]))
        if filled
    ]
    pairs = [pair for group in groups for pair in group]
    if not pairs:
        raise UserError(f"{file} holds no word with a tag")
    if len(groups) > 1 and max(Counter(pairs).values()) > 1 and all(len(c) < 3 for _, c in rows):
        sentences = [
            Sentence("", [word for word, _ in group], [TAGS.index(tag) for _, tag in group], [])
            for group in groups
            if group
        ]
        return [], _noted(file, sentences)
    log.info("%s: read as a word list, %d words", file, len({word for word, _ in pairs}))
    return pairs, []


def _is_conllu(line: str) -> bool:
    return line.startswith("1\t") and line.rstrip().count("\t") >= 3


def _noted(file: InputFile, sentences: list[Sentence]) -> list[Sentence]:
    log.info("%s: read as tagged sentences, %d of them", file, len(sentences))
    return sentences


def _cells(cells: list[str]) -> list[str]:
    cells = [*map(tidied, trimmed(cells))]
    return cells[0].split() if len(cells) == 1 and not cells[0].startswith("# ") else cells


def _pairs(file: InputFile, number: int, cells: list[str]) -> list[tuple[str, str]]:
    """A word may have several tags, or none if the speaker is unsure."""
    word, tags, *_ = *cells, ""
    if tags in UNSURE or tags.lower() in HEADINGS or word.startswith("# "):
        return []
    if not word:
        raise LineError(file.name, number, "expected a word before the tag")
    for tag in (found := re.findall(r"[^\s/|,]+", tags) or [tags]):
        if tag.upper() not in TAGS:
            raise LineError(file.name, number, f"{tag!r} is not one of the tags {', '.join(TAGS)}")
    return [(word, tag.upper()) for tag in found]

"""Treebanks and tagged text in CoNLL-U."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from lexweave.corpus.tokenise import normalise
from lexweave.errors import LineError, UserError
from lexweave.files import StrPath, read_text, write_text
from lexweave.ragged import Ragged
from lexweave.tagging.text import TAGS, Tagged, Text

_ID = re.compile(r"([0-9]+)(?:([-.])([0-9]+))?")
_SENTENCE_ID = re.compile(r"#\s*sent_id\s*=\s*(\S.*)")


@dataclass
class Sentence:
    id: str = ""
    words: list[str] = field(default_factory=list)
    tags: list[int] = field(default_factory=list)
    multiwords: list[tuple[str, slice]] = field(default_factory=list)
    """Each token that stands for several words, with their places: French `du`."""


def read_sentences(path: StrPath) -> Iterator[Sentence]:
    sentence, comment = Sentence(), ""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = [cell.strip() for cell in line.split("\t")]
        if named := _SENTENCE_ID.match(cells[0]):
            comment = named[1]
        if not any(cells) or cells[0].startswith("#"):
            continue
        place = _ID.fullmatch(cells[0])
        if not place or len(cells) < 4 or not cells[1]:
            raise LineError(path, number, "expected an id, a word, a lemma and a tag, between tabs")
        # Numbering from 1 marks a sentence more surely than the blank line, which editors drop.
        if place[1] == "1" and place[2] != "." and sentence.words:
            yield sentence
            sentence = Sentence()
        sentence.id, comment = sentence.id or comment, ""
        if place[2] == "-":
            sentence.multiwords.append((_form(cells), slice(int(place[1]) - 1, int(place[3]))))
        elif not place[2]:
            if int(place[1]) != len(sentence.words) + 1:
                raise LineError(path, number, f"expected word {len(sentence.words) + 1} here")
            if cells[3].upper() not in TAGS:
                problem = f"{cells[3]!r} in column 4 is not one of the tags {', '.join(TAGS)}"
                raise LineError(path, number, problem)
            sentence.words.append(_form(cells))
            sentence.tags.append(TAGS.index(cells[3].upper()))
    if not sentence.words:
        raise UserError(f"{path} holds no tagged word")
    yield sentence


def _form(cells: list[str]) -> str:
    return normalise(cells[1]) or cells[1]


def read_treebanks(paths: Iterable[StrPath]) -> list[Sentence]:
    return [sentence for path in paths for sentence in read_sentences(path)]


def as_tagged(sentences: list[Sentence]) -> Tagged:
    ids = [sentence.id or str(number) for number, sentence in enumerate(sentences, 1)]
    tags = np.array([tag for sentence in sentences for tag in sentence.tags], np.int8)
    return Tagged(Text.of([sentence.words for sentence in sentences], ids), tags)


def write_conllu(path: StrPath, tagged: Tagged) -> None:
    text, lines = tagged.text, []
    rows = zip(text.ids, text.sentences(), Ragged(tagged.tags, text.words.offsets), strict=True)
    for name, words, tags in rows:
        lines += [f"# sent_id = {name}", f"# text = {' '.join(words)}"]
        lines += [
            f"{number}\t{word}\t_\t{TAGS[tag]}\t_\t_\t_\t_\t_\t_"
            for number, (word, tag) in enumerate(zip(words, tags.tolist(), strict=True), 1)
        ]
        lines.append("")
    write_text(path, "".join(f"{line}\n" for line in lines))

"""Treebanks and tagged text in CoNLL-U."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from lexweave.errors import LineError, UserError
from lexweave.ragged import Ragged
from lexweave.storage.files import StrPath, write_text
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.formats.conllu import read_blocks
from lexweave.text.numbered import Text


@dataclass
class Sentence:
    id: str
    words: list[str]
    tags: list[int]
    multiwords: list[tuple[str, slice]]


def read_sentences(path: StrPath) -> Iterator[Sentence]:
    blocks = list(read_blocks(path))
    if not blocks:
        raise UserError(f"{path} holds no tagged word")
    for block in blocks:
        for number, cells in block.rows:
            if cells[3].upper() not in TAGS:
                problem = f"{cells[3]!r} in column 4 is not one of the tags {', '.join(TAGS)}"
                raise LineError(path, number, problem)
        tags = [TAGS.index(cells[3].upper()) for _, cells in block.rows]
        yield Sentence(block.id, block.words, tags, block.multiwords)


def read_treebanks(paths: Iterable[StrPath]) -> list[Sentence]:
    return [sentence for path in paths for sentence in read_sentences(path)]


def as_tagged(sentences: list[Sentence]) -> Tagged:
    ids = [sentence.id or str(number) for number, sentence in enumerate(sentences, 1)]
    tags = np.array([tag for sentence in sentences for tag in sentence.tags], np.int8)
    return Tagged(Text.of([sentence.words for sentence in sentences], ids), tags)


def write_conllu(path: StrPath, tagged: Tagged) -> None:
    write_text(path, as_conllu(tagged))


def as_conllu(tagged: Tagged) -> str:
    text, lines = tagged.text, []
    rows = zip(text.ids, text.sentences(), Ragged(tagged.tags, text.tokens.offsets), strict=True)
    for name, words, tags in rows:
        lines += [f"# sent_id = {name}", f"# text = {' '.join(words)}"]
        lines += [
            f"{number}\t{word}\t_\t{TAGS[tag]}\t_\t_\t_\t_\t_\t_"
            for number, (word, tag) in enumerate(zip(words, tags.tolist(), strict=True), 1)
        ]
        lines.append("")
    return "".join(f"{line}\n" for line in lines)

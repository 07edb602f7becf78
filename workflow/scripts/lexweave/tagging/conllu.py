"""Treebanks and tagged text in CoNLL-U."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lexweave.errors import LineError, UserError
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath, write_text
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.formats.conllu import read_blocks
from lexweave.text.numbered import Text
from lexweave.text.tokenise import token_spans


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
    """For tokens whose text as it was typed is not at hand."""
    text = tagged.text
    rows = zip(text.ids, text.sentences(), Ragged(tagged.tags, text.tokens.offsets), strict=True)
    blocks = (
        _block(name, " ".join(words), words, [" "] * len(words), tags) for name, words, tags in rows
    )
    write_text(path, "".join(blocks))


def typed_blocks(
    ids: Iterable[str], sentences: Iterable[str], tokeniser: str, tagged: Tagged
) -> Iterator[str]:
    """Each sentence in CoNLL-U, as it was typed. `tagged` has the tags of its tokens."""
    rows = zip(ids, sentences, Ragged(tagged.tags, tagged.text.tokens.offsets), strict=True)
    for name, sentence, tags in rows:
        if spans := token_spans(sentence, tokeniser):
            words = [sentence[start:stop] for start, stop in spans]
            gaps = [sentence[stop:start] for (_, stop), (start, _) in pairwise(spans)]
            yield _block(name, sentence[spans[0][0] : spans[-1][1]], words, [*gaps, " "], tags)


def _block(name: str, text: str, words: list[str], gaps: list[str], tags: Array) -> str:
    rows = enumerate(zip(words, tags.tolist(), map(_spacing, gaps), strict=True), 1)
    lines = (f"{n}\t{word}\t_\t{TAGS[tag]}\t_\t_\t_\t_\t_\t{gap}\n" for n, (word, tag, gap) in rows)
    return f"# sent_id = {'_'.join(str(name).split())}\n# text = {text}\n{''.join(lines)}\n"


def _spacing(gap: str) -> str:
    """The MISC column for what follows a word, with the escapes of Universal Dependencies."""
    if gap in ("", " "):
        return "_" if gap else "SpaceAfter=No"
    return "SpacesAfter=" + "".join("\\s" if c == " " else f"\\u{ord(c):04X}" for c in gap)

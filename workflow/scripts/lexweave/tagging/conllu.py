"""Treebanks and tagged text in CoNLL-U."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lexweave.errors import LineError, UserError
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath, read_text, write_text
from lexweave.tagging.spans.bio import column_blocks
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.formats.conllu import blocks_in
from lexweave.text.numbered import Text
from lexweave.text.tokenise import normalise, token_spans


@dataclass
class Sentence:
    id: str
    words: list[str]
    tags: list[int]
    multiwords: list[tuple[str, slice]]


def read_sentences(path: StrPath) -> Iterator[Sentence]:
    return sentences_in(read_text(path).split("\n"), str(path))


def sentences_in(lines: list[str], path: str) -> Iterator[Sentence]:
    """CoNLL-U or, as in MasakhaPOS, a word and its tag on each line."""
    opening = next(column_blocks(lines), None)
    if opening and all(len(cells) == 2 and cells[1] in TAGS for _, cells in opening):
        for rows in column_blocks(lines):
            words = [normalise(cells[0]) or cells[0] for _, cells in rows]
            yield Sentence("", words, [_tag(cells[-1], path, n, 2) for n, cells in rows], [])
        return
    blocks = list(blocks_in(lines, path))
    if not blocks:
        raise UserError(f"{path} holds no tagged word")
    for block in blocks:
        tags = [_tag(cells[3], path, number, 4) for number, cells in block.rows]
        yield Sentence(block.id, block.words, tags, block.multiwords)


def _tag(name: str, path: str, line: int, column: int) -> int:
    if name.upper() not in TAGS:
        problem = f"{name!r} in column {column} is not one of the tags {', '.join(TAGS)}"
        raise LineError(path, line, problem)
    return TAGS.index(name.upper())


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
        _block(name, " ".join(words), words, tags, ["_"] * len(words)) for name, words, tags in rows
    )
    write_text(path, "".join(blocks))


def typed_blocks(
    ids: Iterable[str],
    sentences: Iterable[str],
    tokeniser: str,
    tagged: Tagged,
    confidences: bool = False,
) -> Iterator[str]:
    """Each sentence in CoNLL-U, as it was typed. `tagged` has the tags of its tokens."""
    offsets = tagged.text.tokens.offsets.tolist()
    for name, sentence, (first, last) in zip(ids, sentences, pairwise(offsets), strict=True):
        if spans := token_spans(sentence, tokeniser):
            words = [sentence[start:stop] for start, stop in spans]
            gaps = [sentence[stop:start] for (_, stop), (start, _) in pairwise(spans)]
            misc = [*map(_spacing, gaps), "_"]
            if confidences and tagged.confidences is not None:
                misc = [*map(with_confidence, misc, tagged.confidences[first:last].tolist())]
            text = sentence[spans[0][0] : spans[-1][1]]
            yield _block(name, text, words, tagged.tags[first:last], misc)


def with_confidence(misc: str, confidence: float) -> str:
    """The MISC column, with the tag's probability in place of any that it had."""
    kept = [item for item in misc.split("|") if item not in ("", "_")]
    kept = [item for item in kept if not item.startswith("Confidence=")]
    return "|".join([f"Confidence={confidence:.2f}", *kept])


def _block(name: str, text: str, words: list[str], tags: Array, misc: list[str]) -> str:
    rows = enumerate(zip(words, tags.tolist(), misc, strict=True), 1)
    lines = (f"{n}\t{word}\t_\t{TAGS[tag]}\t_\t_\t_\t_\t_\t{end}\n" for n, (word, tag, end) in rows)
    return f"# sent_id = {'_'.join(str(name).split())}\n# text = {text}\n{''.join(lines)}\n"


def _spacing(gap: str) -> str:
    """The MISC column for what follows a word, with the escapes of Universal Dependencies."""
    if gap in ("", " "):
        return "_" if gap else "SpaceAfter=No"
    return "SpacesAfter=" + "".join("\\s" if c == " " else f"\\u{ord(c):04X}" for c in gap)

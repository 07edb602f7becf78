"""`lexweave tag`"""

from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path

from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath
from lexweave.tagging.arguments import text_of
from lexweave.tagging.conllu import typed_blocks, with_confidence
from lexweave.tagging.tagged import TAGS
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.formats.conllu import blocks_in
from lexweave.text.formats.detection import format_of
from lexweave.text.formats.readers import read_source
from lexweave.text.formats.source import Request
from lexweave.text.lines import MERGED, is_blank
from lexweave.text.numbered import Text
from lexweave.text.options import ReadOptions
from lexweave.text.running import sentences_in_paragraphs


def tag(
    tagger: StrPath, text: StrPath, options: ReadOptions, running: bool, confidences: bool
) -> Iterator[str]:
    """CoNLL-U, piece by piece. Of an input in CoNLL-U, only the tags and confidences change."""
    model = Tagger.load(_tagger_file(Path(tagger)))
    file, request = InputFile(text, options.encoding), Request(options.columns, options.columns)
    if _is_empty(file):
        return
    if not running and (options.format or format_of(file, request)) == "conllu-sentences":
        yield _retagged(model, file, confidences)
        return
    for ids, sentences, tokeniser in sentence_blocks(file, options, running):
        tagged = model.tag_text(text_of(sentences, tokeniser, file.name))
        yield "".join(typed_blocks(ids, sentences, tokeniser, tagged, confidences))


def sentence_blocks(
    file: InputFile, options: ReadOptions, running: bool = False
) -> Iterator[tuple[Sequence[str], Sequence[str], str]]:
    """Ids, sentences and their tokeniser. Lines with no ids are numbered as they arrive."""
    numbers, tokeniser = map(str, count(1)), "spaces" if options.tokenized else "words"
    if running:
        for sentences in sentences_in_paragraphs(chain.from_iterable(file.line_blocks())):
            yield list(islice(numbers, len(sentences))), sentences, tokeniser
        return
    source = read_source([file], options.format, Request(options.columns, options.columns))
    if source.names[1:]:
        raise UserError(
            f"{file} has several texts; name one with --columns, or give --format lines"
        )
    tokeniser = "spaces" if source.tokenised else tokeniser
    if source.keyed:
        lines = [line for line in source.keyed[0] if line.text != MERGED]
        yield [line.label for line in lines], [line.text for line in lines], tokeniser
    for (sentences,) in source.stream():
        yield list(islice(numbers, len(sentences))), sentences, tokeniser
    source.report([])


def _is_empty(file: InputFile) -> bool:
    opening = file.opening_bytes()
    return not opening.strip() and all(map(is_blank, file.opening_lines()))


def _retagged(model: Tagger, file: InputFile, confidences: bool) -> str:
    lines = file.text().split("\n")
    blocks = list(blocks_in(lines, file.name))
    tagged = model.tag_text(Text.of([block.words for block in blocks]))
    assert tagged.confidences is not None
    rows = (row for block in blocks for row in block.rows)
    for (number, cells), tag, confidence in zip(rows, tagged.tags, tagged.confidences, strict=True):
        cells += ["_"] * (10 - len(cells))
        cells[3] = TAGS[tag]
        cells[9] = with_confidence(cells[9], confidence) if confidences else cells[9]
        lines[number - 1] = "\t".join(cells)
    return "\n".join(lines).rstrip("\n") + "\n\n" * bool(blocks)


def _tagger_file(path: Path) -> Path:
    found = sorted(path.glob("*.tagger.safetensors")) if path.is_dir() else [path] * path.exists()
    if not found:
        raise UserError(f"there is no tagger in {path}; `lexweave project` makes one")
    if len(found) > 1:
        raise UserError(f"{path} has several taggers; give one: {', '.join(map(str, found))}")
    return found[0]

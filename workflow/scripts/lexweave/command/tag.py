"""`lexweave tag`"""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from lexweave.errors import UserError
from lexweave.storage.files import InputFile, StrPath
from lexweave.tagging.arguments import text_of
from lexweave.tagging.conllu import typed_blocks
from lexweave.tagging.weave.tagger import Tagger
from lexweave.text.formats.conllu import blocks_in
from lexweave.text.formats.detection import format_of
from lexweave.text.formats.readers import read_source
from lexweave.text.formats.source import Request, Source
from lexweave.text.lines import MERGED, is_blank
from lexweave.text.options import ReadOptions


def tag(tagger: StrPath, text: StrPath, options: ReadOptions) -> Iterator[str]:
    """CoNLL-U, piece by piece. Of an input in CoNLL-U, only the UPOS column is changed."""
    model = Tagger.load(_tagger_file(Path(tagger)))
    file, request = InputFile(text, options.encoding), Request(options.columns, options.columns)
    if _is_empty(file):
        return
    if (options.format or format_of(file, request)) == "conllu-sentences":
        yield _retagged(model, file)
        return
    source = read_source([file], options.format, request)
    if source.names[1:]:
        raise UserError(
            f"{file} has several texts; name one with --columns, or give --format lines"
        )
    tokeniser = "spaces" if options.tokenized or source.tokenised else "words"
    for ids, sentences in _blocks(source):
        tagged = model.tag_text(text_of(sentences, tokeniser, file.name))
        yield "".join(typed_blocks(ids, sentences, tokeniser, tagged))
    source.report([])


def _is_empty(file: InputFile) -> bool:
    opening = file.opening_bytes()
    return not opening.strip() and all(map(is_blank, file.opening_lines()))


def _blocks(source: Source) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Ids and sentences. Lines with no ids are numbered, and tagged as they arrive."""
    if source.keyed:
        lines = [line for line in source.keyed[0] if line.text != MERGED]
        yield [line.label for line in lines], [line.text for line in lines]
    numbers = map(str, count(1))
    for (sentences,) in source.stream():
        yield list(islice(numbers, len(sentences))), sentences


def _retagged(model: Tagger, file: InputFile) -> str:
    lines = file.text().split("\n")
    blocks = list(blocks_in(lines, file.name))
    for block, tags in zip(blocks, model.tag([block.words for block in blocks]), strict=True):
        for (number, cells), name in zip(block.rows, tags, strict=True):
            cells += ["_"] * (10 - len(cells))
            lines[number - 1] = "\t".join([*cells[:3], name, *cells[4:]])
    return "\n".join(lines).rstrip("\n") + "\n\n" * bool(blocks)


def _tagger_file(path: Path) -> Path:
    found = sorted(path.glob("*.tagger.safetensors")) if path.is_dir() else [path] * path.exists()
    if not found:
        raise UserError(f"there is no tagger in {path}; `lexweave project` makes one")
    if len(found) > 1:
        raise UserError(f"{path} has several taggers; give one: {', '.join(map(str, found))}")
    return found[0]

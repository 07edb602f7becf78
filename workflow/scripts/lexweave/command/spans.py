"""`lexweave spans`"""

import logging
from collections.abc import Iterator, Sequence

from lexweave.alignment.weave.aligner import Aligner
from lexweave.errors import UserError
from lexweave.storage.files import STANDARD_INPUT, InputFile
from lexweave.tagging.spans.bio import LABEL, as_columns, column_blocks, read_labelled
from lexweave.tagging.spans.projection import spans
from lexweave.text.lines import is_blank
from lexweave.text.names import file_names, split_name
from lexweave.text.tokenise import token_spans

log = logging.getLogger(__name__)


def labelled_target(
    source: str,
    target: str,
    bridges: Sequence[str],
    model: str | None,
    encoder: bool | str | None,
    format: str | None,
    encoding: str | None,
    tokenized: bool,
    cores: int | None,
) -> Iterator[str]:
    """The target's sentences, with a token and its label on each line."""
    named = [*map(split_name, bridges)]
    paths = [source, target, *(path for _, path in named)]
    if paths.count(STANDARD_INPUT) > 1:
        raise UserError("standard input can be read only once")
    first, *files = (InputFile(path, encoding) for path in paths)
    names = [given or name for (given, _), name in zip(named, file_names(files[1:]), strict=True)]
    if len(set(names)) < len(names):
        raise UserError("two bridges have one name; name each as NAME=FILE")
    labelled, tokeniser = read_labelled(first), "spaces" if tokenized else "words"
    tokens, *others = (_translation(file, len(labelled), format, tokeniser) for file in files)
    if empty := [number for number, sentence in enumerate(tokens, 1) if not sentence]:
        log.warning(
            "%s: line %d is empty (%d such in all), so only a blank line stands for its sentence",
            *(files[0], empty[0], len(empty)),
        )
    aligner, further = Aligner(model) if model else None, dict(zip(names, others, strict=True))
    found = spans(labelled, tokens, further, encoder=encoder, aligner=aligner, cores=cores)
    return map(as_columns, found)


def _translation(
    file: InputFile, sentences: int, format: str | None, tokeniser: str
) -> list[list[str]]:
    """Its tokens as they were typed. With no `format`, their form and number tell it."""
    lines = file.text().removesuffix("\n").split("\n")
    blocks = [[cells for _, cells in rows] for rows in column_blocks(lines)]
    in_columns = all(
        len(cells) == 1 or LABEL.fullmatch(cells[-1]) or "\t" in lines[number - 1]
        for rows in column_blocks(lines)
        for number, cells in rows
    )
    while len(lines) > sentences and is_blank(lines[-1]):
        del lines[-1]
    is_word_list = len(lines) == sentences != len(blocks) and all(
        len(cells) == 1 for rows in blocks for cells in rows
    )
    format = format or ("columns" if in_columns and not is_word_list else "lines")
    if format == "columns":
        found = [[cells[0] for cells in rows] for rows in blocks]
    else:
        lines = [line.replace("\t", " ") for line in lines]
        found = [[line[a:b] for a, b in token_spans(line, tokeniser)] for line in lines]
    form = "a token" if format == "columns" else "a sentence"
    if len(found) != sentences:
        raise UserError(
            f"{file}, read as {form} a line, has {len(found)} sentences; the source has {sentences}"
        )
    log.info("%s: read as %s a line, %d sentences", file, form, sentences)
    return found

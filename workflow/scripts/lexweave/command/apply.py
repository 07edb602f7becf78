"""`lexweave apply`"""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lexweave.alignment.weave.aligner import Aligner
from lexweave.alignment.weave.corpus import Reader
from lexweave.alignment.weave.model import Model
from lexweave.command.aligned import AlignedPassage, print_lines
from lexweave.command.linking import LinkOptions, by_model
from lexweave.command.passages import OneSided, Passage, arrived_blocks, passage_of, schemes_of
from lexweave.cores import usable_cores
from lexweave.storage.files import STANDARD_INPUT, StrPath
from lexweave.text.names import fitting
from lexweave.text.parallel_text import ReadOptions, open_parallel

log = logging.getLogger(__name__)


def apply(
    path: StrPath, files: Sequence[StrPath], reading: ReadOptions, options: LinkOptions
) -> None:
    """Print each block's links as soon as they are found."""
    model = Aligner(path).model
    reading = replace(reading, by_position=True)
    parallel = open_parallel(files or [STANDARD_INPUT], model.pair, reading)
    names = _names(model, parallel.names)
    tokenisers = {
        name: "spaces" if parallel.tokenisers[given] == "spaces" else model.tokenisers[name]
        for name, given in names.items()
    }
    sides = OneSided(model.pair, parallel.has_ids)
    linking = by_model(model, options, usable_cores(reading.cores))

    def passages() -> Iterator[Passage]:
        schemes: dict[str, str] = {}
        reader = None
        for rows in arrived_blocks(parallel.blocks(), names):
            schemes = schemes_of(rows, options.subwords, schemes)
            if reader is None:  # --tokenized says nothing of words that are put together here
                tokenisers.update({name: model.tokenisers[name] for name in schemes})
                reader = Reader(tokenisers)
            sides.count(passage := passage_of(rows, reader, schemes))
            yield passage
        if reader:
            reader.note_overlong()

    def lines(passage: Passage) -> bytes:
        links = linking.links(passage.block)[model.pair]
        aligned = AlignedPassage.of(passage, model.pair, links, tokenisers)
        return aligned.lines("links", parallel.has_ids)

    for text in linking.each(lines, passages()):
        print_lines(text)
    sides.note()


def _names(model: Model, given: Sequence[str]) -> dict[str, str]:
    """By each of the model's editions that is among the texts, its name there."""
    names = dict(zip(model.pair, given, strict=False))
    for bridge in model.weights:
        if len(places := fitting(bridge, given[2:])) == 1:
            names[bridge] = given[2 + places[0]]
    for name in given:
        if name not in names.values():
            bridges = ", ".join(model.weights) or "none"
            log.warning("%s is not used: the aligner's bridges are %s", name, bridges)
    return names

"""`lexweave.spans`: BIO labels carried over the aligner's links."""

import logging
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from typing import Any

import numpy as np

from lexweave.alignment.weave.aligner import Aligner
from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.tagging.arguments import Sentences, listed, tokens_of
from lexweave.tagging.spans.bio import (
    LABEL,
    NO_LABEL,
    Labelled,
    Span,
    labels_of,
    read_labelled,
    spans_of,
)
from lexweave.tagging.spans.choice import Side, choose_spans, common_short_words

log = logging.getLogger(__name__)


def spans(
    source: StrPath | Iterable[Iterable[tuple[str, str]]],
    target: Sentences,
    bridges: Mapping[str, Sentences] | None = None,
    *,
    encoder: bool | StrPath | None = None,
    aligner: Aligner | None = None,
    tokenized: bool = False,
    cores: int | None = None,
) -> list[Labelled]:
    """For each sentence of `target`, its tokens with the BIO labels that come from `source`.

    `source` is a file, or sentences as lists of a token and its label. `target` and the `bridges`
    have their translations, as text or as lists of tokens. An `aligner` from the source's language
    to the target's serves in place of one that is trained on these sentences.
    """
    labelled = _labelled(source)
    if not isinstance(bridges, Mapping | None):
        raise UserError("the bridges must be a dict from each edition's name to its sentences")
    if aligner is not None and (encoder or not isinstance(aligner, Aligner)):
        raise UserError("give either an encoder or an Aligner, which has its own if it needs one")
    first, second = aligner.editions if aligner else ("the source", "the target")
    editions = {first: [[token for token, _ in sentence] for sentence in labelled]}
    for name, sentences in ((second, target), *(bridges or {}).items()):
        if name in editions:
            raise UserError(f"{name} is one of the pair, and cannot also be a bridge")
        editions[name] = list(tokens_of(sentences, "spaces" if tokenized else "words", name))
        if (count := len(editions[name])) != len(labelled):
            raise UserError(f"the source has {len(labelled)} sentences, and {name} has {count}")

    given = [spans_of([label for _, label in sentence]) for sentence in labelled]
    carried: list[list[Span]] = [[] for _ in given]
    if rows := [row for row, tokens in enumerate(editions[second]) if tokens and given[row]]:
        aligner = aligner or Aligner.fit(editions, encoder=encoder, cores=cores)
        wanted = {name: [sentences[row] for row in rows] for name, sentences in editions.items()}
        common = [common_short_words(editions[name]) for name in (first, second)]
        for row, aligned in zip(rows, aligner.align(wanted, 0, cores), strict=True):
            links = np.zeros((len(aligned.first), len(aligned.second)))
            for i, j, confidence in aligned.links:
                links[i, j] = confidence
            carried[row] = choose_spans(given[row], links, *map(Side.of, aligned[:2], common))
    _report(given, carried)
    return [
        list(zip(tokens, labels_of(found, len(tokens)), strict=True))
        for tokens, found in zip(editions[second], carried, strict=True)
    ]


def _labelled(source: Any) -> list[Labelled]:
    if isinstance(source, str | PathLike):
        return read_labelled(fspath(source))
    sentences: list[Labelled] = []
    expected = "a list of (token, label) pairs"
    for number, pairs in enumerate(listed(source, "the source", "a list of sentences"), 1):
        place = f"the source, sentence {number}"
        sentences.append([])
        for pair in listed(pairs, place, expected):
            match list(listed(pair, place, expected)):
                case [str(token), str(label)] if token and LABEL.fullmatch(label):
                    sentences[-1].append((token, label))
                case [str(token), label] if token:
                    raise UserError(f"{place}: {label!r} {NO_LABEL}")
                case _:
                    raise UserError(f"{place}: expected {expected}, and got {pair!r:.60}")
    return sentences


def _report(given: list[list[Span]], carried: list[list[Span]]) -> None:
    short = [
        str(n) for n, (a, b) in enumerate(zip(given, carried, strict=True), 1) if len(b) < len(a)
    ]
    where = f"; the others are in sentence {', '.join(short[:10])}{' and more' * (len(short) > 10)}"
    counts = sum(map(len, carried)), sum(map(len, given))
    log.info("%d of %d spans were carried over%s", *counts, where if short else "")

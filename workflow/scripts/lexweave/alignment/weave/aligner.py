"""The aligner as users hold it: fit, align, save and load."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, pairwise
from numbers import Real
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from lexweave.alignment.weave.corpus import Block, Corpus, Reader
from lexweave.alignment.weave.fitting import Settings, fit_model
from lexweave.alignment.weave.model import Model
from lexweave.alignment.weave.model_file import load_model, save_model
from lexweave.cores import usable_cores
from lexweave.errors import UserError
from lexweave.links.gold import GoldSentence
from lexweave.links.links import Links
from lexweave.storage.files import StrPath
from lexweave.suggestions import unknown
from lexweave.text.numbering import Sentence
from lexweave.text.tokenise import token_spans
from lexweave.threads import in_order

Editions = Mapping[str, Iterable[Sentence]]
Spans = list[tuple[int, int]]


class _Aligned(NamedTuple):
    first: list[str]
    second: list[str]
    """The tokens of the two sentences."""
    links: list[tuple[int, int, float]]
    """Two positions, counted from 0, and the confidence."""


class Aligned(_Aligned):
    given: Sequence[tuple[Sentence, str]] = ()
    """Each sentence as it was given, with its tokeniser."""

    @property
    def offsets(self) -> list[Spans]:
        """For each sentence, start and stop of its tokens in its text. A list of tokens counts as
        joined by spaces."""
        return [
            token_spans(sentence, tokeniser) if isinstance(sentence, str) else _joined(sentence)
            for sentence, tokeniser in self.given
        ]

    @property
    def pharaoh(self) -> str:
        return " ".join(f"{i}-{j}" for i, j, _ in self.links)


class Aligner:
    """A trained aligner for a pair of editions. `Aligner(path)` loads one."""

    def __init__(self, path: StrPath | Model) -> None:
        self.model = path if isinstance(path, Model) else _load(path)
        self.editions: list[str] = list(self.model.pair)
        self.bridges: list[str] = list(self.model.weights)

    @classmethod
    def load(cls, path: StrPath) -> "Aligner":
        return cls(path)

    @classmethod
    def fit(
        cls,
        editions: Editions,
        *,
        gold: Any = None,
        complete: bool = False,
        method: str | None = None,
        encoder: bool | StrPath | None = None,
        bridges: int = 8,
        tokenized: bool = False,
        seed: int = 1,
        cores: int | None = None,
    ) -> "Aligner":
        """Learn from parallel sentences. The first two editions are the pair, and others bridges.

        `gold` has links by the sentence's number, counted from 0: pairs of positions, or Pharaoh
        text. With `complete`, those sentences have no further links.
        """
        settings = Settings.checked(method, encoder, bridges, seed, cores, taught=gold is not None)
        if len(_checked(editions)) < 2:
            raise UserError("an aligner needs the sentences of two editions")
        sentences, tokenisers = {}, {}
        for name, rows in editions.items():
            opening = [*islice(rest := iter(rows), 1)]
            sentences[name] = chain(opening, rest)
            listed = opening and not isinstance(opening[0], str)
            tokenisers[name] = "spaces" if tokenized or listed else "words"
        reader = Reader(tokenisers)
        corpus = Corpus(reader.blocks(sentences), tokenisers)
        reader.note_overlong()
        return cls(fit_model(corpus, settings, _gold(gold), complete))

    def align(
        self, sentences: Editions, threshold: float | None = None, cores: int | None = None
    ) -> list[Aligned]:
        """By edition, parallel sentences of the pair, and of as many of its bridges as you have."""
        names = _checked(sentences)
        if missing := [name for name in self.editions if name not in names]:
            strange = [name for name in names if name not in self.model.tokenisers]
            problem = strange and unknown("edition", strange[0], self.model.tokenisers)
            raise UserError(problem or f"there are no sentences of {missing[0]}")
        if unused := [name for name in names if name not in self.model.tokenisers]:
            log.info("%s is no bridge of this aligner, and is not used", unused[0])
        listed = {name: list(sentences[name]) for name in self.model.tokenisers if name in names}
        reader = Reader(self.model.tokenisers)
        found: list[Aligned] = []
        for block, links in self.stream(reader.blocks(listed), threshold, cores):
            assert links.confidence is not None
            columns = (
                side.values.tolist() for side in (links.first, links.second, links.confidence)
            )
            triples = list(zip(*columns, strict=True))
            rows = (triples[start:stop] for start, stop in pairwise(links.first.offsets.tolist()))
            found += map(Aligned, *(block[name].sentences() for name in self.editions), rows)
        for row, aligned in enumerate(found):
            aligned.given = [(listed[n][row], self.model.tokenisers[n]) for n in self.editions]
        reader.note_overlong()
        return found

    def stream(
        self, blocks: Iterable[Block], threshold: float | None = None, cores: int | None = None
    ) -> Iterator[tuple[Block, Links]]:
        """Each block with its links, in constant memory."""
        check_threshold(threshold)
        with threadpool_limits(1, "blas"):
            workers = 1 if self.model.encoder else usable_cores(cores)
            yield from in_order(lambda b: (b, self.model.links(b, threshold)), blocks, workers)

    def save(self, path: StrPath) -> None:
        if not isinstance(path, str | PathLike) or Path(path).is_dir():
            raise UserError(f"give the name of a file to save the aligner as, not {path!r}")
        save_model(path, self.model)


log = logging.getLogger(__name__)


def check_threshold(threshold: object) -> None:
    if threshold is not None and not (isinstance(threshold, Real) and 0 <= float(threshold) <= 1):
        raise UserError(f"the threshold must be from 0 to 1, and is {threshold!r}")


def _load(path: object) -> Model:
    if not isinstance(path, str | PathLike):
        raise UserError("Aligner(path) loads a saved aligner, and Aligner.fit(...) trains one")
    if not Path(path).is_file():
        raise UserError(f"there is no file {path}")
    if Path(path).suffix == ".json" and Path(path).read_bytes()[:2] == b"{\n":
        from lexweave.alignment.weave.manifest import load_manifest

        return load_manifest(Path(path))
    return load_model(Path(path))


def _checked(editions: object) -> list[str]:
    if not isinstance(editions, Mapping) or not all(isinstance(name, str) for name in editions):
        raise UserError("give the sentences as a dict from each edition's name to a list")
    for name, rows in editions.items():
        if isinstance(rows, str | bytes | Mapping | set) or not isinstance(rows, Iterable):
            raise UserError(f"give the sentences of {name} as a list")
    return list(editions)


def _joined(tokens: Sequence[str]) -> Spans:
    ends = np.cumsum([len(token) + 1 for token in tokens]).tolist()
    return [(end - 1 - len(token), end - 1) for token, end in zip(tokens, ends, strict=True)]


def _gold(gold: Any) -> dict[int, GoldSentence]:
    from lexweave.links.formats.pharaoh import LinkParser

    if gold is None:
        return {}
    if isinstance(gold, str | bytes) or not isinstance(gold, Iterable):
        raise UserError("gold must be a dict from a sentence's number to its links, or a list")
    sentences = {}
    for row, links in gold.items() if isinstance(gold, Mapping) else enumerate(gold):
        try:
            if isinstance(links, str):
                links = GoldSentence(*map(set, LinkParser().parse(links)))
            elif not isinstance(links, GoldSentence):
                sure = {(index(i), index(j)) for i, j, *_ in (() if links is None else links)}
                links = GoldSentence(sure, sure)
            sentences[index(row)] = links
        except (TypeError, ValueError):
            raise UserError(
                f"the gold of sentence {row!r} must be under a number, and be pairs of positions "
                "or text such as '0-0 1p2'"
            ) from None
    return {row: links for row, links in sentences.items() if links.possible}

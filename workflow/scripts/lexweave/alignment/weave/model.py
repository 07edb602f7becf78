"""All that weave knows about a pair of editions, and the way from its sentences to links."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np

from lexweave.alignment.methods import Method
from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.bridges import weigh_bridges
from lexweave.alignment.weave.corpus import Block
from lexweave.alignment.weave.decoder.shipped import shipped_decoder
from lexweave.alignment.weave.evidence import Bridge, Evidence
from lexweave.alignment.weave.given import Given
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.styles import STYLES
from lexweave.alignment.weave.training import sentences_of
from lexweave.alignment.weave.word_statistics import WordStatistics
from lexweave.alignment.weave.words import Sentences, Stemmer
from lexweave.errors import UserError
from lexweave.links.links import Links

DEFAULT_ENCODER = "sentence-transformers/LaBSE"
CELLS_AT_A_TIME = 400_000
"""Few enough for the processor's cache, and enough to spend little time in the interpreter."""


class Linker(Protocol):
    """A style, the shipped decoder, or one that has learnt from gold."""

    def links(self, evidence: Evidence, threshold: float | None = None) -> Links: ...


class Prepared(NamedTuple):
    """A block as the pair models see it. Each of the posteriors has a row for each of its rows."""

    grid: Grid
    posteriors: dict[Pair, Posteriors]


@dataclass(frozen=True)
class Model:
    stemmers: Mapping[str, Stemmer]
    tokenisers: Mapping[str, str]
    """Both are of the pair, and then of its bridges."""
    pairs: Mapping[Pair, PairModel]
    """The pair's own, and that from each of its editions to each bridge."""
    weights: Mapping[str, float]
    """By bridge."""
    statistics: Sequence[WordStatistics]
    linker: Linker
    encoder: str = ""
    given: Given | None = None

    @classmethod
    def of(
        cls,
        pair: Pair,
        sample: Mapping[str, Sentences],
        stemmers: Mapping[str, Stemmer],
        tokenisers: Mapping[str, str],
        trained: Mapping[Pair, PairModel],
        method: Method,
        weights: Mapping[str, float] | None = None,
    ) -> "Model":
        """Any edition that `trained` joins to both of the pair, in either order, is a bridge."""
        oriented = {
            (end, other): trained[end, other]
            if (end, other) in trained
            else trained[other, end].swapped()
            for end in pair
            for other in sample
            if ((end, other) in trained or (other, end) in trained) and other != pair[0]
        }
        if not oriented[pair].size:
            raise UserError("{} and {} have no sentence in common".format(*pair))
        if weights is None:
            weights = weigh_bridges(sample, pair, oriented) if method.bridges else {}
        names = [*pair, *weights]
        pairs = {key: oriented[key] for key in needed_pairs(pair, weights)}
        statistics = [
            WordStatistics.of(
                sample[end], (m.stems[k.index(end)] for k, m in pairs.items() if end in k)
            )
            for end in pair
        ]
        return cls(
            {name: stemmers[name] for name in names},
            {name: tokenisers[name] for name in names},
            pairs,
            weights,
            statistics,
            STYLES[method.style] if method.style else shipped_decoder(False),
        )

    @property
    def pair(self) -> Pair:
        first, second, *_ = self.stemmers
        return first, second

    def untaught(self) -> "Model":
        return replace(self, linker=getattr(self.linker, "decoder", self.linker), given=None)

    def prepare(self, block: Block) -> Prepared:
        texts = sentences_of(block, self.stemmers)
        posteriors = {
            (first, second): model.align(Grid(texts[first], texts[second]), (first, second))
            for (first, second), model in self.pairs.items()
            if second in texts
        }
        return Prepared(Grid(*(texts[name] for name in self.pair)), posteriors)

    def evidence(
        self, block: Block, prepared: Prepared | None = None, cells: int = CELLS_AT_A_TIME
    ) -> Iterator[Evidence]:
        """For all rows, a part at a time."""
        grid, known = prepared or self.prepare(block)
        first, second = self.pair
        for start, stop in grid.runs(cells):
            part, found = (
                grid.between(start, stop),
                {k: p.between(start, stop) for k, p in known.items()},
            )
            bridges = [
                Bridge(found[first, name], found[second, name], weight)
                for name, weight in self.weights.items()
                if (first, name) in found
            ]
            statistics = [s.of_tokens(t) for s, t in zip(self.statistics, part.sides, strict=True)]
            evidence = Evidence.gather(
                part, self.pairs[self.pair], found[self.pair], bridges, statistics
            )
            if self.encoder:
                from lexweave.alignment.weave.encoder import load_encoder

                rows = start + np.flatnonzero(np.diff(part.bounds.cells))
                tokens = (block[name].take(rows).sentences() for name in self.pair)
                similarities = load_encoder(self.encoder).similarities(*tokens)
                evidence = evidence._replace(similarities=similarities)
            yield evidence

    def links(
        self, block: Block, threshold: float | None = None, prepared: Prepared | None = None
    ) -> Links:
        """A row for each of the block's, under its ids."""
        parts = []
        for evidence in self.evidence(block, prepared):
            links = self.linker.links(evidence, threshold)
            parts.append(self.given.added_to(links, evidence.grid) if self.given else links)
        return Links.chained(parts, block[self.pair[0]].ids)


def needed_pairs(pair: Pair, bridges: Iterable[str]) -> list[Pair]:
    return [pair, *((end, bridge) for bridge in bridges for end in pair)]

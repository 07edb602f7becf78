"""From blocks to links, by any method and in the form that was asked for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from lexweave.alignment.methods import Method
from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.aligner import check_threshold
from lexweave.alignment.weave.corpus import Block, Corpus, joined
from lexweave.alignment.weave.model import Model
from lexweave.errors import UserError
from lexweave.links.lexicon import with_shares
from lexweave.links.links import Links
from lexweave.links.reshaping import DIRECTIONS, best_partners, one_direction
from lexweave.suggestions import unknown
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text
from lexweave.text.subwords import TOKENISERS
from lexweave.threads import in_order

ONE_WAY_THRESHOLD = 0.2
"""Low, since the tool that combines the two directions makes its own choice."""

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class LinkOptions:
    threshold: float | None = None
    direction: str | None = None
    subwords: str | None = None

    def __post_init__(self) -> None:
        check_threshold(self.threshold)
        if self.direction not in (None, *DIRECTIONS):
            raise UserError(unknown("direction", str(self.direction), DIRECTIONS))
        if self.subwords not in (None, *(schemes := [*TOKENISERS, "none"])):
            raise UserError(unknown("scheme of subwords", str(self.subwords), schemes))


class Linking(NamedTuple):
    pair: Pair
    links: Callable[[Block], dict[Pair, Links]]
    """The pair's, and the posteriors' links from each of its editions to any bridges.

    Under the reversed pair are any posteriors that tell better whether sentences belong together.
    """
    cores: int

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        with threadpool_limits(1, "blas"):
            yield from in_order(work, items, self.cores)


def by_model(model: Model, options: LinkOptions, cores: int) -> Linking:
    threshold = options.threshold
    if options.direction and threshold is None:
        threshold = ONE_WAY_THRESHOLD

    def links(block: Block) -> dict[Pair, Links]:
        prepared, ids = model.prepare(block), block[model.pair[0]].ids
        found, known = model.links(block, threshold, prepared), prepared.posteriors
        found = best_partners(found, options.direction) if options.direction else found
        if not model.encoder:
            known[model.pair[::-1]] = known[model.pair].starting_from(model.pair[1])
        return {pair: p.named(ids).links for pair, p in known.items()} | {model.pair: found}

    return Linking(model.pair, links, 1 if model.encoder else cores)


def by_method(method: Method, corpus: Corpus, options: LinkOptions, cores: int) -> Linking:
    """Any but weave's. They hold the whole corpus in memory."""
    from lexweave.alignment.running import run_eflomal, run_method

    first, second, *_ = corpus.tokenisers
    texts = {name: _alignable(text) for name, text in joined([*corpus], corpus.tokenisers).items()}
    if not len(np.intersect1d(texts[first].ids, texts[second].ids)):
        raise UserError(f"{first} and {second} have no sentence in common")
    if options.direction and method.family == "eflomal":
        found = one_direction(run_eflomal(method, texts, cores), options.direction)
    else:
        found = run_method(method, texts, cores)
    if found.confidence is None:
        found = with_shares(found, [texts[first].lowered(), texts[second].lowered()])
    found = Links(found.verses.astype(int), found.first, found.second, found.confidence)
    found = best_partners(found, options.direction) if options.direction else found
    found = found if options.threshold is None else found.surer_than(options.threshold)
    return Linking((first, second), lambda b: {(first, second): found.within(b[first].ids)}, cores)


def _alignable(text: Text) -> Text:
    """Under ids that are strings, in the order of the rows."""
    lengths = text.tokens.lengths
    text = text.take(np.flatnonzero((lengths > 0) & (lengths <= MOST_TOKENS)))
    ids = np.array([f"{row:010}" for row in text.ids.tolist()], str)
    return Text(ids, text.tokens, text.vocabulary)

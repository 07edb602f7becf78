"""Training the pair models of any pairs of editions, on a corpus of any size."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import (
    Block,
    Corpus,
    sample_rows,
)
from lexweave.alignment.weave.counts import Counts
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.words import Sentences, Stemmer, Words
from lexweave.progress import progress
from lexweave.threads import in_order


def sentences_of(block: Block, stemmers: Mapping[str, Stemmer]) -> dict[str, Sentences]:
    """Of the editions that have a stemmer."""
    return {
        name: Words.of(block[name], stemmers[name]).sentences()
        for name in stemmers
        if name in block
    }


def fit_pairs(
    sample: Mapping[str, Sentences], pairs: Sequence[Pair], cores: int, main: Pair | None
) -> dict[Pair, PairModel]:
    """All but the `main` one lead to bridges."""

    def fit(pair: Pair) -> PairModel:
        return PairModel.fit(Grid(*(sample[name] for name in pair)), to_bridge=pair != main)

    fitted = in_order(fit, pairs, cores)
    return dict(zip(pairs, progress(fitted, "learning", len(pairs), "pairs"), strict=True))


def count_blocks(
    model: PairModel, stemmers: Mapping[str, Stemmer], blocks: Iterable[Block], cores: int
) -> Counts:
    """`stemmers` are those of the model's two editions."""

    def count(block: Block) -> Counts:
        return model.count(Grid(*sentences_of(block, stemmers).values()))

    return Counts.merged(progress(in_order(count, blocks, cores), "counting", None, "blocks"))


def train_pairs(
    corpus: Corpus,
    sample: Mapping[str, Sentences],
    stemmers: Mapping[str, Stemmer],
    pairs: Sequence[Pair],
    cores: int,
    main: Pair | None = None,
) -> dict[Pair, PairModel]:
    """What was learnt on the sample aligns the whole corpus once, whose counts then replace it."""
    models = fit_pairs(sample, pairs, cores, main)
    if len(next(iter(sample.values())).lengths) < corpus.rows:
        for pair, model in models.items():
            counts = count_blocks(model, {name: stemmers[name] for name in pair}, corpus, cores)
            models[pair] = model.recounted(counts)
    return models


def train_pair(
    editions: Pair, first: Words, second: Words, to_bridge: bool = False
) -> tuple[PairModel, Posteriors]:
    """For two editions in memory, whose sentences meet by their ids."""
    ids = np.intersect1d(first.text.ids, second.text.ids, assume_unique=True)
    grid = Grid(first.sentences(ids), second.sentences(ids))
    rows = sample_rows(len(ids), len(grid))
    model = PairModel.fit(grid.take(rows), to_bridge)
    if len(rows) < len(ids):
        model = model.recounted(model.count_in_parts(grid))
    return model, model.align(grid, editions).named(ids)


def align_pairs(words: Mapping[str, Words], pairs: Sequence[Pair], cores: int) -> list[Posteriors]:
    found = in_order(lambda pair: train_pair(pair, words[pair[0]], words[pair[1]])[1], pairs, cores)
    return list(progress(found, "aligning", len(pairs), "pairs"))

"""From a corpus to the model of a pair, or to those of many pairs."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from os import PathLike, fspath
from pathlib import Path

import numpy as np

from lexweave.alignment.methods import METHODS, Method, method_named
from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.bridges import choose_bridges
from lexweave.alignment.weave.corpus import Corpus, sample_rows
from lexweave.alignment.weave.model import DEFAULT_ENCODER, Model, needed_pairs
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.training import sentences_of, train_pairs
from lexweave.alignment.weave.trust import with_encoder
from lexweave.alignment.weave.words import Sentences, Stemmer
from lexweave.cores import usable_cores
from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.links.gold import GoldSentence

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    method: Method
    encoder: str
    bridges: int
    seed: int
    cores: int

    @classmethod
    def checked(
        cls,
        method: str | None = None,
        encoder: object = None,
        bridges: int = 8,
        seed: int = 1,
        cores: int | None = None,
        taught: bool = False,
    ) -> "Settings":
        """From a user's arguments. What is missing from the install shows now, before any work."""
        row = METHODS["weave"] if method is None else method_named(str(method))
        if row.family != "weave" or row.learns_from == "other-pairs" or row.gold_verses:
            raise UserError(f"an Aligner is one of weave's, and {row.name} cannot be one")
        if row.learns_from and not taught:
            raise UserError(f"{row.name} learns from gold, which is missing")
        for name, number in {"bridges": bridges, "seed": seed}.items():
            if not isinstance(number, Integral) or number < 0:
                raise UserError(f"{name} must be a whole number, and is {number!r}")
        if not isinstance(encoder, bool | str | PathLike | None):
            raise UserError(f"encoder must be True, a model's name or a folder, not {encoder!r}")
        name = (
            DEFAULT_ENCODER if encoder is True else fspath(encoder or DEFAULT_ENCODER * row.encoder)
        )
        if row.style and (name or taught):
            raise UserError(f"{row.name} is set by hand, and uses neither gold nor an encoder")
        if taught:
            with requiring("torch"):
                import torch  # noqa: F401
        if name:
            from lexweave.alignment.weave.encoder import load_encoder

            name = str(Path(name).resolve()) if Path(name).is_dir() else name
            load_encoder(name)
        return cls(row, name, bridges * row.bridges, seed, usable_cores(cores))


@dataclass(frozen=True)
class Trained:
    """The pair models of a corpus, from which the model of any pair is put together."""

    corpus: Corpus
    settings: Settings
    sample: dict[str, Sentences]
    stemmers: dict[str, Stemmer]
    pairs: dict[Pair, PairModel]
    bridges: list[str]
    main: Pair | None
    """The one of `pairs` that leads to no bridge."""

    @classmethod
    def of(cls, corpus: Corpus, settings: Settings, every_pair: bool = False) -> "Trained":
        """For the first two editions or, with `every_pair`, for each edition with each bridge."""
        if not corpus.rows:
            raise UserError("there are no sentences to learn from")
        first, second, *others = names = list(corpus.tokenisers)
        texts = corpus.sample()
        used = names if settings.bridges or every_pair else names[:2]
        stemmers = {name: Stemmer.suiting(texts[name]) for name in used}
        sample = sentences_of(texts, stemmers)
        bridges = choose_bridges(sample, (first, second), settings.bridges, settings.cores)
        if len(others) > len(bridges) > 0:
            log.info("of %d further editions, the bridges are %s", len(others), ", ".join(bridges))
        pairs = needed_pairs((first, second), bridges)
        if every_pair:
            bridges = [first, second, *bridges][: settings.bridges]
            pairs = [
                (a, b) for n, b in enumerate(bridges) for a in names if a not in bridges[: n + 1]
            ]
        main = None if every_pair else (first, second)
        trained = train_pairs(corpus, sample, stemmers, pairs, settings.cores, main)
        return cls(corpus, settings, sample, stemmers, trained, bridges, main)

    def model(self, pair: Pair) -> Model:
        """The pair's own model is trained now, if it has not been."""
        pairs, settings = dict(self.pairs), self.settings
        if pair != self.main:
            pairs |= train_pairs(self.corpus, self.sample, self.stemmers, [pair], 1, pair)
        sample = {name: self.sample[name] for name in (*pair, *self.bridges)}
        corpus = self.corpus
        model = Model.of(pair, sample, self.stemmers, corpus.tokenisers, pairs, settings.method)
        if not settings.encoder:
            return model
        shared = (sample[pair[0]].lengths > 0) & (sample[pair[1]].lengths > 0)
        rows = sample_rows(corpus.rows, corpus.cells)[shared]
        return with_encoder(model, settings.encoder, rows, corpus.take)


def fit_model(
    corpus: Corpus, settings: Settings, gold: Mapping[int, GoldSentence], complete: bool = False
) -> Model:
    """Of the corpus's first two editions. `gold` is by row."""
    first, second, *_ = corpus.tokenisers
    rows = np.array(sorted(gold), int)
    if len(beyond := rows[(rows < 0) | (rows >= corpus.rows)]):
        raise UserError(f"gold is for sentences 0 to {corpus.rows - 1}, and not for {beyond[0]}")
    trained = Trained.of(corpus, settings)
    model = trained.model((first, second))
    if dropped := [name for name in trained.bridges if name not in model.weights]:
        log.warning("of no use as a bridge, since it does not align: %s", ", ".join(dropped))
    if not gold:
        return model
    from lexweave.alignment.weave.learned.teaching import teach

    return teach(
        model, corpus.take(rows), [gold[row] for row in rows.tolist()], complete, settings.seed
    )

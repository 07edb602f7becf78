"""A pair of editions as the workflow stores it, in files that it shares with other pairs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from lexweave.alignment.methods import Method
from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import cells_of, rows_of_block, sample_rows
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.model import DEFAULT_ENCODER, Model, Prepared
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.trust import with_encoder
from lexweave.alignment.weave.words import Words
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text


def save_pair_model(path: StrPath, editions: Pair, model: PairModel) -> None:
    tensors.write(path, "pair-model", model.arrays(), editions=editions)


def load_pair_models(paths: Iterable[StrPath]) -> dict[Pair, PairModel]:
    stored = (tensors.read(path, "pair-model") for path in paths)
    return {tuple(details["editions"]): PairModel.of_arrays(arrays) for arrays, details in stored}


@dataclass(frozen=True)
class StoredPair:
    tokenisers: Mapping[str, str]
    """Of the pair, and then of its bridges."""
    stems: Sequence[StrPath]
    """In the same order."""
    pair_models: Sequence[StrPath]

    @property
    def pair(self) -> Pair:
        first, second, *_ = self.tokenisers
        return first, second

    @cached_property
    def _words(self) -> dict[str, Words]:
        return dict(zip(self.tokenisers, map(Words.load, self.stems), strict=True))

    @property
    def texts(self) -> dict[str, Text]:
        return {name: words.text for name, words in self._words.items()}

    @property
    def shared_ids(self) -> Array:
        first, second = (self.texts[name].ids for name in self.pair)
        return np.intersect1d(first, second, assume_unique=True)

    def model(self, method: Method, encoder: str = "") -> Model:
        ids = np.union1d(*(self.texts[name].ids for name in self.pair))
        cells = cells_of({name: self.texts[name].within(ids) for name in self.pair})
        ids = ids[sample_rows(len(ids), cells)]
        sample = {name: words.sentences(ids) for name, words in self._words.items()}
        stemmers = {name: words.stemmer for name, words in self._words.items()}
        trained = load_pair_models(self.pair_models)
        model = Model.of(self.pair, sample, stemmers, self.tokenisers, trained, method)
        if not method.encoder:
            return model
        take = partial(rows_of_block, self.texts)
        return with_encoder(model, encoder or DEFAULT_ENCODER, self.shared_ids, take)

    def links(self, model: Model, posteriors: Iterable[StrPath]) -> Links:
        """Of all sentences that both editions have, with no need to run the HMMs again."""
        ids, known = self.shared_ids, {}
        for stored in map(Posteriors.load, posteriors):
            for pair in {stored.editions, stored.editions[::-1]} & model.pairs.keys():
                known[pair] = stored.starting_from(pair[0]).within(ids)
        grid = Grid(*(self._words[name].sentences(ids) for name in self.pair))
        block = {name: self.texts[name].within(ids) for name in self.pair}
        return model.links(block, prepared=Prepared(grid, known))

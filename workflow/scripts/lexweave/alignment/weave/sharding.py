"""The steps of `fitting.fit_model` for one large pair, such that each can be a job of its own."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexweave.alignment.methods import Method
from lexweave.alignment.weave.corpus import Block
from lexweave.alignment.weave.counts import Counts
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.hashing import Sums
from lexweave.alignment.weave.model import Model
from lexweave.alignment.weave.pair_model import PairModel
from lexweave.alignment.weave.stored_corpus import StoredCorpus
from lexweave.alignment.weave.training import count_blocks, sentences_of
from lexweave.alignment.weave.words import Sentences, Stemmer
from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath


class SampleModel(NamedTuple):
    """What is learnt from the corpus's sample, and then finds the links that are counted."""

    stemmers: dict[str, Stemmer]
    model: PairModel

    @classmethod
    def fit(cls, corpus: StoredCorpus) -> tuple["SampleModel", dict[str, Sentences]]:
        """With the sample."""
        if not corpus.rows:
            raise UserError("there are no sentences to learn from")
        first, second = texts = corpus.sample()
        stemmers = {name: Stemmer.suiting(text) for name, text in texts.items()}
        sample = sentences_of(texts, stemmers)
        return cls(stemmers, PairModel.fit(Grid(sample[first], sample[second]))), sample

    def counts(self, blocks: Iterable[Block], cores: int) -> Counts:
        return count_blocks(self.model, self.stemmers, blocks, cores)

    def finished(
        self,
        corpus: StoredCorpus,
        sample: dict[str, Sentences],
        counts: Iterable[Counts],
        method: Method,
    ) -> Model:
        """`counts` are those of all shards, which a sample that is the whole corpus spares."""
        first, second = self.stemmers
        pair, model = (first, second), self.model
        if len(corpus.sampled_rows) < corpus.rows:
            model = model.recounted(Counts.merged(counts))
        return Model.of(pair, sample, self.stemmers, corpus.tokenisers, {pair: model}, method)

    def save(self, path: StrPath) -> None:
        tensors.write(path, "sample-model", self.model.arrays(), stemmers=self.stemmers)

    @classmethod
    def load(cls, path: StrPath) -> "SampleModel":
        arrays, details = tensors.read(path, "sample-model")
        stemmers = {name: Stemmer(s[0], tuple(s[1])) for name, s in details["stemmers"].items()}
        return cls(stemmers, PairModel.of_arrays(arrays))


def save_sample(path: StrPath, sample: dict[str, Sentences]) -> None:
    _save(path, "sample", [*sample.values()])


def load_sample(path: StrPath, names: Iterable[str]) -> dict[str, Sentences]:
    return dict(zip(names, (Sentences(*part) for part in _load(path, "sample")), strict=True))


def save_counts(path: StrPath, counts: Counts) -> None:
    _save(path, "counts", counts)


def load_counts(path: StrPath) -> Counts:
    return Counts(*(Sums(*part) for part in _load(path, "counts")))


def _save(path: StrPath, kind: str, parts: Sequence[tuple[Array, Array]]) -> None:
    arrays = {f"{n}/{place}": part[place] for n, part in enumerate(parts) for place in (0, 1)}
    tensors.write(path, kind, arrays)


def _load(path: StrPath, kind: str) -> list[tuple[Array, Array]]:
    arrays, _ = tensors.read(path, kind)
    return [(arrays[f"{n}/0"], arrays[f"{n}/1"]) for n in range(len(arrays) // 2)]

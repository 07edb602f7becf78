"""weave's tagger. No tag of the target language comes near its training."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.ragged import Array, Ragged
from lexweave.storage.files import StrPath
from lexweave.tagging.arguments import Sentences, Treebank, sentences_of, tokens_of
from lexweave.tagging.conllu import as_tagged
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.tagging.weave.labels import wanted_tags
from lexweave.tagging.weave.variation import vary
from lexweave.text.numbered import Text

with requiring("torch"):
    from lexweave.devices import torch_settings
    from lexweave.tagging.network import Network
    from lexweave.tagging.spelling import SpellingEncoder
    from lexweave.tagging.training import Schedule, Settings, fit

if TYPE_CHECKING:
    from lexweave.tagging.weave.projection import Projection

SETTINGS = Settings(32, Schedule(epochs=1, batch_words=3000, learning_rate=0.005, min_steps=300))


@dataclass(frozen=True, repr=False)
class Tagger:
    network: Network
    projection: "Projection | None" = None
    """What `fit` learnt from. It is not saved."""

    @classmethod
    def fit(
        cls,
        translations: Mapping[str, Sentences | Text],
        target: str,
        sources: Mapping[str, Treebank],
        *,
        test: Treebank | None = None,
        weights: Mapping[str, float] | None = None,
        tokenized: bool = False,
        bridges: int = 8,
        seed: int = 1,
        cores: int | None = None,
    ) -> "Tagger":
        """Learn to tag the language of `target` from its translations.

        `translations` has each edition's sentences, as text or as lists of tokens, all parallel
        and empty where an edition lacks one. `sources` has a treebank for some editions, and
        `weights` says how much each counts; the rest are bridges. Sentences that share their text
        with the target's treebank `test` are not trained on.
        """
        from lexweave.tagging.weave.projection import Projection  # tagging needs no aligner

        projection = Projection.of(
            translations, target, sources, test, weights, tokenized, bridges, seed, cores
        )
        trained = cls.from_votes(projection.text, projection.votes, projection.treebanks, seed=seed)
        return cls(trained.network, projection)

    @classmethod
    def from_votes(
        cls,
        text: Text,
        votes: Array,
        treebanks: Tagged,
        settings: Settings = SETTINGS,
        seed: int = 1,
    ) -> "Tagger":
        """`votes` has a row for each token. `treebanks` are those of the source languages."""
        if not votes.any():
            raise UserError("no word of the target has a link to a source; they may share no line")
        text, wanted = vary(text, wanted_tags(text, votes), treebanks, np.random.default_rng(seed))
        with torch_settings(threads=1, seed=seed):
            network = Network(SpellingEncoder.of(text, settings.width))
            fit(network, network.scorer(text), text.tokens, wanted, settings.schedule, seed)
        return cls(network)

    def tag(self, sentences: Sentences) -> list[list[str]]:
        """A UPOS tag for each word of each sentence. Text is split as `tokenise` splits it."""
        tagged = self.tag_text(Text.of(self.tokenise(sentences)))
        rows = Ragged(tagged.tags, tagged.text.tokens.offsets)
        return [[TAGS[tag] for tag in row.tolist()] for row in rows]

    @staticmethod
    def tokenise(sentences: Sentences) -> list[list[str]]:
        return list(tokens_of(sentences, "words", "the sentences"))

    def tag_text(self, text: Text) -> Tagged:
        with torch_settings(threads=1):  # more would only wait for each other
            return Tagged(text, self.network.tag(text))

    def score(self, treebank: Treebank) -> float:
        """The share of a treebank's words that get its tag."""
        gold = as_tagged(sentences_of(treebank, "the treebank"))
        return float(np.mean(self.tag_text(gold.text).tags == gold.tags))

    def save(self, path: StrPath) -> None:
        self.network.save(path)

    @classmethod
    def load(cls, path: StrPath) -> "Tagger":
        return cls(Network.load(path))

"""weave's tagger. It needs no tag of the target language, and learns from any that it gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.tagging.arguments import (
    Sentences,
    Treebank,
    Words,
    corrections_of,
    sentences_of,
    text_of,
    tokens_of,
)
from lexweave.tagging.conllu import as_tagged
from lexweave.tagging.leak import check_held_out
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.tagging.weave.clitics import split_clitics
from lexweave.tagging.weave.labels import by_type, shares, wanted_tags
from lexweave.tagging.weave.speaker import Corrections
from lexweave.tagging.weave.transfer import Transfer, some_rows
from lexweave.tagging.weave.variation import Example, vary
from lexweave.text.numbered import Text

with requiring("torch"):
    from lexweave.devices import torch_settings
    from lexweave.tagging.network import Network
    from lexweave.tagging.spelling import SpellingEncoder
    from lexweave.tagging.training import Schedule, Settings, fit, probabilities

if TYPE_CHECKING:
    from lexweave.tagging.weave.projection import Projection

SETTINGS = Settings(32, Schedule(epochs=1, batch_words=3000, learning_rate=0.005, min_steps=300))
MOST_RAW_WORDS = 50_000


@dataclass(frozen=True, repr=False)
class Tagger:
    network: Network
    corrections: Corrections = field(default_factory=Corrections)
    conventions: Array = field(default_factory=lambda: np.eye(len(TAGS), dtype=np.float32))
    """From the sources' tags to a speaker's."""
    transfer: Transfer | None = None
    projection: "Projection | None" = None
    raw: Text | None = None
    """These two are what `fit` learnt from. They are not saved."""

    @classmethod
    def fit(
        cls,
        translations: Mapping[str, Sentences | Text],
        target: str,
        sources: Mapping[str, Treebank],
        *,
        words: Words | None = None,
        text: Sentences | Text | None = None,
        encoder: bool | StrPath | None = None,
        test: Treebank | None = None,
        weights: Mapping[str, float] | None = None,
        tokenized: bool = False,
        bridges: int = 8,
        seed: int = 1,
        cores: int | None = None,
        stored: Sequence[StrPath] = (),
    ) -> "Tagger":
        """Learn to tag the language of `target` from its translations.

        `translations` has each edition's sentences, as text or as lists of tokens, all parallel
        and empty where an edition lacks one. `sources` has a treebank for some editions, and
        `weights` says how much each counts; the rest are bridges. Sentences that share their text
        with the target's treebank `test` are not trained on. `words` has a speaker's tags, and
        `text` more sentences of the target's language. The votes in a file among `stored` are
        used if they are of these texts and treebanks.
        """
        from lexweave.alignment.weave import fitting  # tagging needs no aligner
        from lexweave.tagging.weave.projection import Projection

        corrections = Corrections.of(*corrections_of(words))
        test = None if test is None else sentences_of(test, "the test treebank")
        if test and corrections.sentences:
            check_held_out(as_tagged(test).text, "the target", corrections.sentences.text)
        if not isinstance(text, Text | None):
            text = text_of(text, "spaces" if tokenized else "words", "the text")
        name = fitting.Settings.checked(encoder=encoder).encoder
        projection = Projection.of(
            translations, target, sources, test, weights, tokenized, bridges, seed, cores, stored
        )
        transfer = None
        if name:
            wanted = wanted_tags(projection.text, projection.votes)
            transfer = Transfer.fit(name, projection.treebanks, projection.text, wanted, seed)
        return cls._trained(projection, corrections, transfer, text, seed)

    def corrected(self, words: Words, seed: int = 1) -> "Tagger":
        """One that learns from the same links, and from these `words` in place of any before."""
        if self.projection is None:
            raise UserError("only a tagger that comes from `fit` has the links to learn from again")
        corrections = Corrections.of(*corrections_of(words))
        return self._trained(self.projection, corrections, self.transfer, self.raw, seed)

    @classmethod
    def _trained(
        cls,
        projection: "Projection",
        corrections: Corrections,
        transfer: Transfer | None,
        raw: Text | None,
        seed: int,
    ) -> "Tagger":
        given = projection.text, projection.votes, projection.treebanks
        trained = cls.from_votes(*given, seed=seed, corrections=corrections)
        if raw:
            guessed = replace(trained, transfer=transfer).guessed(raw)
            trained = cls.from_votes(*given, seed=seed, corrections=corrections, guessed=guessed)
        return replace(trained, transfer=transfer, projection=projection, raw=raw)

    def guessed(self, raw: Text) -> Example:
        """Labels for self-training. A word's other tokens have a say in each of them."""
        text = raw.take(some_rows(raw, MOST_RAW_WORDS, np.random.default_rng(0)))
        found, lowered = self.probabilities(text), text.lowered()
        usual = shares(by_type(lowered, found)[1])[lowered.tokens.values]
        return text, shares((found + usual) ** 2) * found.max(1, keepdims=True)

    @classmethod
    def from_votes(
        cls,
        text: Text,
        votes: Array,
        treebanks: Tagged,
        settings: Settings = SETTINGS,
        seed: int = 1,
        corrections: Corrections | None = None,
        guessed: Example | None = None,
    ) -> "Tagger":
        """`votes` has a row for each token. `treebanks` are those of the source languages."""
        if not votes.any():
            raise UserError("no word of the target has a link to a source; they may share no line")
        random, corrections = np.random.default_rng(seed), corrections or Corrections()
        text, wanted = split_clitics(text, wanted_tags(text, votes), votes, random)
        conventions = corrections.conventions(text, wanted)
        if corrections.words:
            wanted = corrections.relabelled(text, wanted, conventions)
        text, wanted = vary(text, wanted, treebanks, random)
        if corrections.words:
            text, wanted = corrections.added_to(text, wanted, random)
        if guessed:
            text, wanted = Text.joined([text, guessed[0]]), np.vstack([wanted, guessed[1]])
        with torch_settings(threads=1, seed=seed):
            network = Network(SpellingEncoder.of(text, settings.width))
            fit(network, network.scorer(text), text.tokens, wanted, settings.schedule, seed)
        return cls(network, corrections, conventions)

    def tag(self, sentences: Sentences) -> list[list[str]]:
        """A UPOS tag for each word of each sentence. Text is split as `tokenise` splits it."""
        tagged = self.tag_text(Text.of(self.tokenise(sentences)))
        rows = Ragged(tagged.tags, tagged.text.tokens.offsets)
        return [[TAGS[tag] for tag in row.tolist()] for row in rows]

    def confidences(self, sentences: Sentences) -> list[list[float]]:
        """The probability of each tag that `tag` gives."""
        text = Text.of(self.tokenise(sentences))
        rows = Ragged(self.probabilities(text).max(1), text.tokens.offsets)
        return [row.tolist() for row in rows]

    @staticmethod
    def tokenise(sentences: Sentences) -> list[list[str]]:
        return list(tokens_of(sentences, "words", "the sentences"))

    def tag_text(self, text: Text) -> Tagged:
        found = self.probabilities(text)
        return Tagged(text, found.argmax(1).astype(np.int8), confidences=found.max(1))

    def probabilities(self, text: Text, direct: Array | None = None) -> Array:
        """Words by tags. `direct` are those of the encoder's layer, if they are at hand."""
        with torch_settings(threads=1):  # more would only wait for each other
            found = probabilities(self.network.scorer(text), text.tokens)
        if self.transfer and self.transfer.share:
            direct = self.transfer.probabilities(text) if direct is None else direct
            found += self.transfer.share * (direct @ self.conventions - found)
        return self.corrections.weighed(text, found)

    def score(self, treebank: Treebank) -> float:
        """The share of a treebank's words that get its tag."""
        gold = as_tagged(sentences_of(treebank, "the treebank"))
        return float(np.mean(self.tag_text(gold.text).tags == gold.tags))

    def save(self, path: StrPath) -> None:
        arrays, details = self.network.stored()
        if words := self.corrections.words:
            arrays |= {"listed": np.array([*words.values()]), "conventions": self.conventions}
            details["listed"] = [*words]
        if self.transfer:
            details["transfer"] = vars(self.transfer).copy()
            arrays["transfer"] = details["transfer"].pop("weights")
        tensors.write(path, "tagger", arrays, **details)

    @classmethod
    def load(cls, path: StrPath) -> "Tagger":
        arrays, details = tensors.read(path, "tagger")
        tagger = cls(Network.of(arrays, details))
        if "listed" in details:
            words = Corrections(dict(zip(details["listed"], arrays["listed"], strict=True)))
            tagger = cls(tagger.network, words, arrays["conventions"])
        if "transfer" in details:
            transfer = Transfer(weights=arrays["transfer"], **details["transfer"])
            tagger = replace(tagger, transfer=transfer)
        return tagger

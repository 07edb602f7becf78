"""What a speaker has said of some words and sentences, and how a tagger learns from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from lexweave.ragged import Array, Ragged
from lexweave.tagging.conllu import Sentence, as_tagged
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.tagging.weave.labels import FUNCTION_TAGS, by_type, shares
from lexweave.tagging.weave.variation import Example
from lexweave.text.numbered import Text
from lexweave.text.tokenise import normalise

TRUST = 0.4
"""The list's share in the probabilities of a listed word. Its context has the rest."""
TAUGHT = 0.1
"""Its weight in the labels of the word's tokens, whose votes weigh 1."""
USUAL = 0.15
"""If the votes give a listed tag less than this share, the speaker has another name for it."""
UNCHANGED = 2.0
"""Each tag counts as kept for so many listed words, before any is seen to be renamed."""
FEWEST_USES = 40
SENTENCES_SHARE, MOST_REPEATS = 0.1, 20
"""Tagged sentences are repeated until they have this share of the corpus's size."""


@dataclass(frozen=True)
class Corrections:
    words: Mapping[str, Array] = field(default_factory=dict)
    """By word in lower case, the shares of its tags."""
    sentences: Tagged | None = None

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]], sentences: list[Sentence]) -> "Corrections":
        """The words of the sentences count as listed, unless `pairs` has them."""
        used = (
            (word, TAGS[tag])
            for each in sentences
            for word, tag in zip(each.words, each.tags, strict=True)
        )
        return cls(
            _tag_shares(used) | _tag_shares(pairs), as_tagged(sentences) if sentences else None
        )

    def _of(self, text: Text) -> Array:
        """For each form, the shares of its tags; zeros if it is not listed."""
        none = np.zeros(len(TAGS), np.float32)
        rows = [self.words.get(normalise(form).lower(), none) for form in text.vocabulary]
        return np.array(rows, np.float32).reshape(-1, len(TAGS))

    def weighed(self, text: Text, probabilities: Array) -> Array:
        if not self.words:
            return probabilities
        listed = self._of(text)[text.tokens.values]
        return probabilities + TRUST * (listed - probabilities * listed.any(1, keepdims=True))

    def conventions(self, text: Text, wanted: Array) -> Array:
        """For each tag of the sources, the shares of the speaker's tags for such words.

        Only function words are renamed, since the commonest nouns and verbs are unlike the rest.
        """
        lowered = text.lowered()
        projected = shares(by_type(lowered, wanted)[1] ** 2) * FUNCTION_TAGS
        kept = UNCHANGED * np.eye(len(TAGS), dtype=np.float32)
        return shares(projected.T @ self._of(lowered) + kept)

    def relabelled(self, text: Text, wanted: Array, conventions: Array) -> Array:
        """A listed word gets the speaker's tag in its commonest use, and keeps its other uses.
        Other words follow the listed ones that had the same tag."""
        lowered = text.lowered()
        types, listed = lowered.tokens.values, self._of(lowered)
        usual = shares(by_type(lowered, wanted)[1])
        known = np.flatnonzero(listed.sum(1)[types])
        own, said, usual = shares(wanted[known]), listed[types[known]], usual[types[known]]
        commonest = own * one_hot(usual.argmax(1)) * ((usual * said).sum(1, keepdims=True) < USUAL)
        own += said * commonest.sum(1, keepdims=True) - commonest
        wanted = wanted @ conventions
        wanted[known] = shares(own + TAUGHT * said)
        return wanted

    def added_to(self, text: Text, wanted: Array, random: Generator) -> Example:
        """Listed words that the corpus seldom has take the place of others with their tag."""
        lowered, tokens, forms = text.lowered(), text.tokens.values.copy(), [*text.vocabulary]
        counts = dict(zip(lowered.vocabulary, np.bincount(lowered.tokens.values), strict=False))
        best, wanted = np.where(wanted.any(1), wanted.argmax(1), -1), wanted.copy()
        places = [np.flatnonzero(best == tag) for tag in range(len(TAGS))]
        uses = min(FEWEST_USES, len(tokens) // (10 * len(self.words) + 1) + 1)
        for word, said in self.words.items():
            missing, like = uses - counts.get(word, 0), places[said.argmax()]
            if missing > 0 and len(like):
                chosen = random.choice(like, min(missing, len(like) // 10), replace=False)
                tokens[chosen], wanted[chosen] = (
                    len(forms) + random.integers(2, size=len(chosen)),
                    said,
                )
                forms += [word, word.capitalize()]
        text = Text(text.ids, Ragged(tokens, text.tokens.offsets), forms)
        if not self.sentences:
            return text, wanted
        size = SENTENCES_SHARE * len(tokens) / len(self.sentences.tags)
        repeats = int(np.clip(size, 1, MOST_REPEATS))
        labels = np.tile(one_hot(self.sentences.tags), (repeats, 1))
        return Text.joined([text, *[self.sentences.text] * repeats]), np.vstack([wanted, labels])


def _tag_shares(pairs: Iterable[tuple[str, str]]) -> dict[str, Array]:
    counts: dict[str, Array] = {}
    for word, tag in pairs:
        tags = counts.setdefault(normalise(word).lower(), np.zeros(len(TAGS), np.float32))
        tags[TAGS.index(tag)] += 1
    return {word: tags / tags.sum() for word, tags in counts.items()}

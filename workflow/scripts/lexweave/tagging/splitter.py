"""An edition's tokens as the words of a treebank: `l'herbe` is `l'` and `herbe`, `im` `in dem`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from lexweave.ragged import Array
from lexweave.tagging.conllu import Sentence
from lexweave.text.numbered import Text

MOST_JOINTS = 5
_JOINT = re.compile(r"(?<=\w)(['-])(?=\w)")


class Split(NamedTuple):
    words: list[str]
    head: int
    """The word whose tag the token takes."""


def _key(word: str) -> str:
    return word.replace("’", "'").lower()


class Splitter:
    """It learns all from the treebank, and has no rule for any one language."""

    def __init__(self, treebank: Sequence[Sentence]) -> None:
        self._counts = Counter(_key(word) for sentence in treebank for word in sentence.words)
        expansions = Counter(
            (_key(token), tuple(map(_key, sentence.words[places])))
            for sentence in treebank
            for token, places in sentence.multiwords
        )
        # French `des` is also a word of its own; the commoner reading wins.
        self._multiwords = {
            token: list(words)
            for (token, words), count in reversed(expansions.most_common())
            if count > self._counts[token]
        }

    def split(self, token: str) -> Split:
        if words := self._multiwords.get(_key(token)):
            first = words[0].capitalize() if token[0].isupper() else words[0]
            return Split([first, *words[1:]], 0)
        token = token.replace("’", "'")
        parts = _JOINT.split(token)
        if self._counts[_key(token)] or not 0 < len(parts) // 2 <= MOST_JOINTS:
            return Split([token], 0)
        ways = product(*((mark + " ", " " + mark, mark, f" {mark} ") for mark in parts[1::2]))
        cuts = ("".join(map(str.__add__, parts[::2], (*joints, ""))).split(" ") for joints in ways)
        words = max(cuts, key=self._likelihood)
        # The links were made for the token's longest piece.
        return Split(words, int(np.argmax([len(word.strip("'-")) for word in words])))

    def _likelihood(self, words: list[str]) -> float:
        """An unknown word is the less likely the longer it is, and less so with a joint in it."""
        total = len(self._counts) + 1
        return sum(
            np.log(count / total)
            if (count := self._counts[_key(word)])
            else -np.log(total) - len(word) - 5 * word.count("'")
            for word in words
        )

    def split_text(self, text: Text) -> tuple[Text, Array]:
        """The words, and for each token the place of its head among them."""
        splits = [self.split(form) for form in text.vocabulary]
        sentences = [
            [word for token in tokens.tolist() for word in splits[token].words]
            for tokens in text.tokens
        ]
        lengths, heads = np.array([(len(words), head) for words, head in splits])[
            text.tokens.values
        ].T
        return Text.of(sentences, [*map(str, text.ids)]), np.cumsum(lengths) - lengths + heads

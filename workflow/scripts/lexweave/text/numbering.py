"""Tokenising and numbering many sentences quickly. Each run of characters between spaces is split
into tokens only once."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count, islice, repeat

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Ragged
from lexweave.text.numbered import Text, numbered
from lexweave.text.tokenise import tokenise

Sentence = str | Sequence[str]
"""Text, or its tokens."""
REMEMBERED_CHUNKS = 2**19


class Numbering:
    def __init__(self, name: str, tokeniser: str) -> None:
        self.name, self.tokeniser = name, tokeniser
        self._forget()

    def _forget(self) -> None:
        self._chunks: dict[str, int] = defaultdict(count().__next__)
        self._numbers: dict[str, int] = {}
        self._vocabulary: list[str] = []
        self._tokens, self._offsets = array("i"), array("q", [0])

    def text(self, sentences: Sequence[Sentence], start: int = 0) -> Text:
        """Its ids count from `start`, and its vocabulary is its own."""
        ids = np.arange(start, start + len(sentences))
        if set(map(type, sentences)) == {str}:
            return Text(ids, self._tokenised(sentences), self._vocabulary).compact()  # type: ignore[arg-type]
        rows = [tokenise(row, self.tokeniser) if isinstance(row, str) else row for row in sentences]
        try:
            vocabulary, numbers = numbered(chain.from_iterable(rows))
            if all(isinstance(token, str) for token in vocabulary):
                return Text(ids, Ragged.from_lengths(numbers, [*map(len, rows)]), vocabulary)
        except TypeError:
            pass
        raise UserError(f"each sentence of {self.name} must be a string or a list of strings")

    def _tokenised(self, lines: Sequence[str]) -> Ragged:
        if len(self._chunks) > REMEMBERED_CHUNKS:
            self._forget()
        known = len(self._chunks)
        ends = np.cumsum([0, *map(str.count, lines, repeat(" "))]) + np.arange(len(lines) + 1)
        split = chain.from_iterable(map(str.split, lines, repeat(" ")))
        chunks = np.fromiter(map(self._chunks.__getitem__, split), np.int32, ends[-1])
        for chunk in [*islice(reversed(self._chunks), len(self._chunks) - known)][::-1]:
            for token in tokenise(chunk, self.tokeniser):
                if (number := self._numbers.setdefault(token, len(self._numbers))) == len(
                    self._vocabulary
                ):
                    self._vocabulary.append(token)
                self._tokens.append(number)
            self._offsets.append(len(self._tokens))
        table = Ragged(
            np.frombuffer(self._tokens, np.int32), np.frombuffer(self._offsets, np.int64)
        )
        tokens = table.take(chunks)
        return Ragged(tokens.values, tokens.offsets[ends])

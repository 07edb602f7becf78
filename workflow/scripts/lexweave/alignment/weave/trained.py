"""Aligning new sentences with what a run has trained."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexweave.alignment.weave.evidence import PairPosteriors
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pair import Linker, Pair
from lexweave.alignment.weave.pairwise import PairModel
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.styles import style_of
from lexweave.alignment.weave.words import Words
from lexweave.errors import UserError
from lexweave.storage import manifests
from lexweave.storage.files import StrPath
from lexweave.suggestions import unknown
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text
from lexweave.text.tokenise import tokenise

Sentence = str | Sequence[str]
"""Text, which is tokenised as its edition was, or tokens."""


class Aligned(NamedTuple):
    first: list[str]
    second: list[str]
    """The tokens of the two sentences."""
    links: list[tuple[int, int, float]]
    """Two positions, counted from 0, and the confidence."""


def save_description(
    path: StrPath,
    method: str,
    words: Mapping[str, StrPath],
    tokenisers: Mapping[str, str],
    legs: Sequence[StrPath],
    scorers: Sequence[StrPath],
) -> None:
    """`words` begins with the pair."""
    manifests.write(
        path,
        "aligner",
        method=method,
        words={name: manifests.relative(file, path) for name, file in words.items()},
        tokenisers=tokenisers,
        legs=[manifests.relative(file, path) for file in legs],
        scorers=[manifests.relative(file, path) for file in scorers],
    )


class Aligner:
    """What a run learnt about a pair, from its `links/A__B.<method>.json`."""

    def __init__(self, path: StrPath) -> None:
        details, folder = manifests.read(path, "aligner")
        self._tokenisers: dict[str, str] = details["tokenisers"]
        self._words = {name: Words.load(folder / file) for name, file in details["words"].items()}
        self.editions: list[str] = [*self._words][:2]
        self.bridges: list[str] = [*self._words][2:]
        legs = [Posteriors.load(folder / file) for file in details["legs"]]
        self._pair = Pair.of({name: self._words[name] for name in self.editions}, legs)
        self._legs = {leg.editions: leg for leg in legs}
        self._models: dict[tuple[str, str], PairModel] = {}
        self._linker: Linker = style_of(details["method"]).links
        if details["scorers"]:
            from lexweave.alignment.weave.learned.scorer import Scorer

            self._linker = Scorer.load(folder / details["scorers"][0]).links

    def align(self, sentences: Mapping[str, Sequence[Sentence]]) -> list[Aligned]:
        """By edition, parallel sentences of the pair, and of as many of its bridges as you have."""
        tokens = self._tokenised(sentences)
        count = len(tokens[self.editions[0]])
        ids = np.array([f"{row:012}" for row in range(count)], str)
        words = {}
        for name, rows in tokens.items():
            filled = [row for row in range(count) if rows[row]]
            lists = pa.array([rows[row] for row in filled], pa.list_(pa.string()))
            words[name] = Words.of(Text.of_tokens(ids[filled], lists), self._words[name].stemmer)
        legs = [
            self._model(pair).align(Grid.between(words[pair[0]], words[pair[1]]))
            for pair in self._legs
            if words.keys() >= set(pair)
        ]
        first, second = self.editions
        new = replace(
            self._pair,
            words=(words[first], words[second]),
            legs=PairPosteriors.between(first, second, legs),
        )
        links = new.links(self._linker)
        found = {
            verse: list(zip(i.tolist(), j.tolist(), sure.tolist(), strict=True))
            for verse, i, j, sure in zip(*links.columns().values(), strict=True)
        }
        rows_of = zip(ids, tokens[first], tokens[second], strict=True)
        return [Aligned(own, other, found.get(verse, [])) for verse, own, other in rows_of]

    def _model(self, pair: tuple[str, str]) -> PairModel:
        if pair not in self._models:
            grid = Grid.between(self._words[pair[0]], self._words[pair[1]])
            self._models[pair] = PairModel.of(self._legs[pair], grid)
        return self._models[pair]

    def _tokenised(self, sentences: Mapping[str, Sequence[Sentence]]) -> dict[str, list[list[str]]]:
        tokens = {}
        for name, rows in sentences.items():
            if name not in self._words:
                raise UserError(unknown("edition", name, self._words))
            if isinstance(rows, str):
                raise UserError(f"give the sentences of {name} as a list")
            tokeniser = self._tokenisers[name]
            tokens[name] = [tokenise(s, tokeniser) if isinstance(s, str) else [*s] for s in rows]
            for number, row in enumerate(tokens[name], 1):
                if len(row) > MOST_TOKENS:
                    raise UserError(f"sentence {number} of {name} has over {MOST_TOKENS} tokens")
        if missing := [name for name in self.editions if name not in tokens]:
            raise UserError(f"there are no sentences of {missing[0]}")
        if len({len(rows) for rows in tokens.values()}) > 1:
            counts = ", ".join(f"{name} {len(rows)}" for name, rows in tokens.items())
            raise UserError(f"the editions differ in their numbers of sentences: {counts}")
        return tokens

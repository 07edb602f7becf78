"""A passage with its links, and its lines in each file of results."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.command.passages import Passage
from lexweave.links import export
from lexweave.links.columns import encoded, lines
from lexweave.links.link_file import AlignedSentence
from lexweave.links.links import Links
from lexweave.links.reshaping import between_pieces
from lexweave.text.numbered import Text
from lexweave.text.subwords import Pieces
from lexweave.text.tokenise import token_spans, tokenise


@dataclass(frozen=True)
class AlignedPassage:
    """The rows in which the pair's first edition has a line. A subword counts as a token."""

    ids: list[list[str]]
    typed: list[list[str]]
    """The sentences, if they were kept."""
    tokenisers: list[str]
    texts: list[Text]
    links: Links

    @classmethod
    def of(
        cls, passage: Passage, pair: Pair, links: Links, tokenisers: Mapping[str, str]
    ) -> "AlignedPassage":
        rows, block, schemes = passage
        ids, typed = [rows.ids[n] for n in pair], [rows.sentences.get(n, []) for n in pair]
        texts, splitting = [block[name] for name in pair], [tokenisers[name] for name in pair]
        if schemes.keys() & pair:
            pieces = [Pieces.of(rows.sentences[n], schemes.get(n, ""), tokenisers[n]) for n in pair]
            links = between_pieces(links, texts, pieces)
            splitting = ["spaces" if name in schemes else tokenisers[name] for name in pair]
            texts = [
                Text.of([tokenise(line, how) for line in side])
                for side, how in zip(typed, splitting, strict=True)
            ]
        if "" in ids[0]:
            kept = np.flatnonzero([*map(bool, ids[0])])
            ids, typed = ([side and [side[r] for r in kept] for side in x] for x in (ids, typed))
            texts, links = [text.take(kept) for text in texts], links.within(links.verses[kept])
        return cls(ids, typed, splitting, texts, export.in_reading_order(links))

    def lines(self, kind: str, has_ids: bool) -> bytes:
        if kind == "tokens":
            first, second = map(encoded, self.ids)
            return lines([first, *map(export.tokens_column, self.texts), first, second])
        if kind == "offsets":
            columns = [
                export.spans_column([token_spans(line, how) for line in side])
                for side, how in zip(self.typed, self.tokenisers, strict=True)
            ]
            return lines([encoded(self.ids[0]), *columns])
        column = {"links": export.pharaoh_column, "scores": export.scores_column}[kind](self.links)
        return lines([encoded(self.ids[0]), column] if has_ids else [column])

    def sentences(self) -> Iterator[AlignedSentence]:
        _, *columns = self.links.columns().values()
        triples = [*zip(*(column.values.tolist() for column in columns), strict=True)]
        links = (triples[slice(*row)] for row in pairwise(self.links.first.offsets.tolist()))
        tokens = [text.sentences() for text in self.texts]
        sides = (zip(*both, strict=True) for both in (self.ids, self.typed, tokens))
        return map(AlignedSentence, *sides, links)


def print_lines(text: bytes) -> None:
    """At once, since a program may be waiting for them."""
    sys.stdout.write(text.decode())
    sys.stdout.flush()

"""What the page of `lexweave align` shows: all sentences, or a sample and the most doubtful."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.alignment.weave.corpus import Block
from lexweave.command.align_gold import Gold
from lexweave.command.passages import Passage, Passages
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.report.explorer import (
    SAMPLED_SENTENCES,
    Doubts,
    LinkSet,
    ShownText,
    bridge_link_set,
    gold_link_set,
    pack_explorer,
    sample_rows,
)
from lexweave.report.spacing import glued
from lexweave.text.numbered import Text


class Preview:
    """Of one pair with its bridges, or of several pairs that have the same first edition."""

    def __init__(self, method: str, passages: Passages, gold: Gold, with_bridges: bool) -> None:
        self._method, self._gold, self._with_bridges = method, gold, with_bridges
        self._lines, self._has_ids = passages.lines, passages.has_ids
        annotated = np.array([*gold.teaching, *gold.scoring][:SAMPLED_SENTENCES], int)
        self._rows = np.union1d(sample_rows(passages.lines), annotated)
        self._labels: dict[str, list[str]] = defaultdict(list)
        self._texts: dict[str, dict[int, tuple[Text, Array]]] = defaultdict(dict)
        self._links: dict[Pair, list[Links]] = defaultdict(list)
        self._doubts: dict[Pair, Doubts] = {}

    def add(self, passage: Passage, pair: Pair, links: Mapping[Pair, Links]) -> None:
        ids = passage.block[pair[0]].ids
        for name, labels in passage.rows.ids.items() if self._has_ids and not self._doubts else ():
            self._labels[name] += labels
        rows = self._rows[slice(*self._rows.searchsorted([ids[0], ids[-1] + 1]))]
        self.keep(rows, passage.block, pair, links, passage.rows.sentences)

    def doubt(self, pair: Pair, doubts: Doubts) -> Array:
        """Gives the rows that are now wanted too, to `keep`. Only the first pair can add any."""
        wanted = np.setdiff1d(np.array([] if self._doubts else [*doubts], int), self._rows)
        self._rows, self._doubts[pair] = np.union1d(self._rows, wanted), doubts
        return wanted

    def keep(
        self,
        rows: Array,
        block: Block,
        pair: Pair,
        links: Mapping[Pair, Links],
        typed: Mapping[str, list[str]],
    ) -> None:
        if not len(rows):
            return
        bridged = [other for other in links if other != pair[::-1] and self._with_bridges]
        for editions in dict.fromkeys([pair, *bridged]):
            self._links[editions].append(links[editions].within(rows))
            for name in editions:
                if rows[0] not in self._texts[name] and (name != pair[0] or self._is_first(pair)):
                    places = block[name].ids.searchsorted(rows)
                    text = block[name].take(places).compact()
                    lines = [typed[name][place] for place in places.tolist()] if typed else []
                    self._texts[name][rows[0]] = text, glued(text, lines)

    def _is_first(self, pair: Pair) -> bool:
        return pair == next(iter(self._links))

    def explorer(self, complete: bool) -> Iterator[str]:
        """`complete`: the gold that taught has all of its sentences' links."""
        texts = {}
        for name, parts in self._texts.items():
            pieces, glue = zip(*parts.values(), strict=True)
            text, own = Text.joined(pieces), self._labels[name]
            labels = [own[row] if own else str(row + 1) for row in text.ids.tolist()]
            texts[name] = ShownText(text, labels, np.concatenate(glue))
        link_sets = [
            LinkSet(pair, self._method, Links.joined(found), doubts=self._doubts[pair])
            if pair in self._doubts
            else bridge_link_set(pair, Links.joined(found))
            for pair, found in self._links.items()
        ]
        if gold := self._gold.teaching | self._gold.scoring:
            shown = gold_link_set(link_sets[0].editions, np.array([*gold]), [*gold.values()])
            link_sets.append(shown._replace(done=[*self._gold.teaching] * complete))
        return pack_explorer(texts, link_sets, self._rows, self._lines)

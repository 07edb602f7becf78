"""What the report of `lexweave align` shows: the first sentences, and the commonest word pairs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.command.passages import Passage
from lexweave.links.gold import GoldSentence
from lexweave.links.lexicon import Lexicon
from lexweave.links.links import Links
from lexweave.report.explorer import (
    MOST_SENTENCES,
    LinkSet,
    bridge_link_set,
    gold_link_set,
    pack_explorer,
)
from lexweave.report.page import WordList
from lexweave.text.numbered import Text

SENTENCES_OF_A_LARGE_CORPUS = 10_000
WORD_PAIRS = 50_000


class Preview:
    """Of one pair with its bridges, or of several pairs that have the same first edition."""

    def __init__(self, method: str, lines: int, pairs: int) -> None:
        self._method, self._lines, self._pairs = method, lines, pairs
        self._shown = lines if lines <= MOST_SENTENCES else SENTENCES_OF_A_LARGE_CORPUS
        self._names: dict[int, list[str]] = {}
        self._texts: dict[str, dict[int, Text]] = defaultdict(dict)
        self._links: dict[tuple[Pair, bool], list[Links]] = defaultdict(list)
        self.word_lists: list[WordList] = []

    def add(self, passage: Passage, pair: Pair, links: Mapping[Pair, Links]) -> None:
        if (start := int(passage.block[pair[0]].ids[0])) >= self._shown:
            return
        self._names[start] = passage.rows.ids[pair[0]]
        for editions in dict.fromkeys([pair, *(links if self._pairs == 1 else ())]):
            if editions == pair[::-1]:
                continue
            self._links[editions, editions == pair].append(links[editions])
            for name in editions:
                self._texts[name][start] = passage.block[name]

    def add_lexicon(self, pair: Pair, lexicon: Lexicon) -> None:
        lexicon = lexicon.worded()
        commonest = np.argsort(-lexicon.counts, stable=True)[: WORD_PAIRS // self._pairs]
        columns = lexicon.take(commonest).columns()
        self.word_lists.append(WordList("{} and {}".format(*pair), columns))

    def explorer(self, gold: Mapping[int, GoldSentence]) -> Iterator[str]:
        texts = {name: Text.joined([*parts.values()]) for name, parts in self._texts.items()}
        link_sets = []
        for (editions, is_pair), parts in self._links.items():
            links = Links.chained(parts, texts[editions[0]].ids)
            shown = LinkSet(editions, self._method, links)
            link_sets.append(shown if is_pair else bridge_link_set(editions, links))
        if gold:
            pair = link_sets[0].editions
            link_sets.append(gold_link_set(pair, np.array([*gold]), [*gold.values()]))
        names = [name for part in self._names.values() for name in part]
        return pack_explorer(
            texts, link_sets, np.arange(self._shown), names[: self._shown], total=self._lines
        )

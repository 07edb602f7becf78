"""The gold links of `lexweave align`: those that teach, and those that score."""

import logging
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.corpus import SENTENCES_IN_A_BLOCK, Corpus
from lexweave.command.linking import Linking
from lexweave.command.passages import Passages
from lexweave.links.gold import GoldSentence
from lexweave.links.link_file import Reading, Tokens
from lexweave.links.metrics import measure
from lexweave.storage.files import StrPath
from lexweave.text.numbered import Text

log = logging.getLogger(__name__)


class Gold(NamedTuple):
    """Both kinds are by row."""

    teaching: dict[int, GoldSentence]
    scoring: dict[int, GoldSentence]
    complete: bool = False
    """Whether the file that teaches says that it is."""

    @classmethod
    def read(
        cls, passages: Passages, gold: StrPath | None, test: StrPath | None, reading: Reading
    ) -> "Gold":
        """With no `test`, the gold scores too."""
        if not (gold or test):
            return cls({}, {})
        from lexweave.links.matching import read_gold, read_gold_file

        pair, corpus = passages.sides.pair, passages.corpus
        ids = [label for passage in passages for label in passage.rows.ids[pair[0]]]

        @cache
        def texts_from(start: int) -> list[Text]:
            block = corpus.take(np.arange(start, min(start + SENTENCES_IN_A_BLOCK, corpus.rows)))
            return [block[name] for name in pair]

        def tokens(row: int) -> Tokens:
            place = row % SENTENCES_IN_A_BLOCK
            first, second = (
                [text.vocabulary[number] for number in text.tokens[place].tolist()]
                for text in texts_from(row - place)
            )
            return first, second

        files = [read_gold_file(path, reading) if path else None for path in (gold, test)]
        given, held = (read_gold(file, ids, tokens, names=pair) if file else {} for file in files)
        unseen = {repr(tokens(row)) for row in held}
        kept = {row: links for row, links in given.items() if repr(tokens(row)) not in unseen}
        if shared := len(given) - len(kept):
            log.warning("%d sentences of %s are in %s, and are not learnt from", shared, gold, test)
        return cls(kept, held or given, bool(files[0] and files[0].complete))

    def scores(self, corpus: Corpus, linkings: Mapping[str, Linking]) -> list[dict[str, str]]:
        """A row for each method, which is also logged."""
        if not self.scoring:
            return []
        block, rows = corpus.take(np.array(sorted(self.scoring))), []
        log.info("%-20s precision  recall  f1      aer", "method")
        for name, linking in linkings.items():
            found = linking.links(block)[linking.pair].by_verse()
            rates = measure((links, *self.scoring[int(row)]) for row, links in found.items())
            log.info("%-20s %.4f     %.4f  %.4f  %.4f", name, *rates)
            rows.append({"method": name} | {k: f"{v:.4f}" for k, v in rates._asdict().items()})
        return rows

"""The lexicon from parallel text, laid over the graph's words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lexweave.dictionaries.graph import Graph
from lexweave.ragged import Array
from lexweave.translation.sparse import cells, row_of_cell, with_values
from lexweave.translation.weave.walks import shared_by_language

LONGEST_ENDING, LOST_ENDING, SHORTEST_STEM = 5, 2, 4
MIN_STRENGTH = 0.005


@dataclass(frozen=True)
class WordLinks:
    """Numbered as `Graph.word`, with the words that only the texts have after those."""

    strength: csr_array
    """The geometric mean of the two words' shares of each other's links, less for rare links."""
    language: Array
    """The graph's numbers, and higher ones for languages that it lacks."""

    @classmethod
    def of(cls, graph: Graph, counts: pd.DataFrame) -> "WordLinks":
        ends = pd.concat(
            counts[[f"language_{side}", f"word_{side}"]].set_axis(["language", "word"], axis=1)
            for side in "ab"
        )
        languages = [*graph.languages, *sorted({*ends.language.unique()} - {*graph.languages})]
        language = list(graph.language[np.unique(graph.word, return_index=True)[1]])
        numbers = np.empty(len(ends), int)
        for name, places in ends.groupby("language").indices.items():
            form_of, forms = pd.factorize(ends.word.iloc[places])
            words = headwords(graph, str(name), graph.spelt(forms))
            new = np.flatnonzero(words < 0)
            words[new] = len(language) + np.arange(len(new))
            language += [languages.index(name)] * len(new)
            numbers[places] = words[form_of]

        of_word = np.array(language)
        size = len(language)
        links = cells(
            np.tile(counts["count"], 2), numbers, np.roll(numbers, len(counts)), (size, size)
        )
        order = np.argsort(of_word, kind="stable")
        shares = shared_by_language(links[:, order], of_word[order])[:, np.argsort(order)]
        trust = with_values(links, links.data / (links.data + 1))
        strength = shares.multiply(shares.T).sqrt().multiply(trust).tocsr()
        kept = with_values(strength, strength.data * (strength.data >= MIN_STRENGTH))
        return cls(kept, of_word)

    def without(self, languages: Sequence[int]) -> "WordLinks":
        hidden = np.isin(self.language, languages)
        return WordLinks(self.strength - self.between(hidden, hidden), self.language)

    def between(self, first: Array, second: Array) -> csr_array:
        """The links from words that `first` marks to words that `second` marks."""
        links = self.strength
        return with_values(links, links.data * (first[row_of_cell(links)] & second[links.indices]))


def headwords(graph: Graph, language: str, forms: list[str]) -> Array:
    """The graph's word for each form in running text, or -1.

    A form that is no headword goes to the one that shares its longest beginning, if no more than an
    ending sets them apart.
    """
    nodes = graph.nodes_of(language)
    spelt = list(zip(graph.spelling[nodes], graph.word[nodes].tolist(), strict=True))
    common = [(word, number) for word, number in spelt if word.islower()]
    exact = {word.lower(): number for word, number in spelt} | dict(common)
    stems = {
        word[: len(word) - lost]: number
        for lost in range(LOST_ENDING, -1, -1)
        for word, number in common
        if len(word) - lost >= SHORTEST_STEM or (not lost and len(word) == SHORTEST_STEM - 1)
    }

    def headword(form: str) -> int:
        beginnings = (form[: len(form) - ending] for ending in range(LONGEST_ENDING + 1))
        near = (stems[part] for part in beginnings if part in stems and 2 * len(part) > len(form))
        return exact[form] if form in exact else next(near, -1)

    return np.array([*map(headword, forms)], int)

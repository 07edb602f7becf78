"""How often two words are linked, in the corpus's alignments and in other parallel text."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from lexweave import store
from lexweave.bilingual.directed import Directed
from lexweave.bilingual.eflomal import align_pair
from lexweave.bilingual.links import Links
from lexweave.bilingual.symmetrise import Heuristic, symmetrise
from lexweave.corpus.types import Types, stem
from lexweave.dictionaries.names import language_code
from lexweave.files import StrPath
from lexweave.ragged import Ragged

STEM_LETTERS, WHOLE_WORD = 5, 100
EFFORT = 0.3
COLUMNS = {"language_a": str, "word_a": str, "language_b": str, "word_b": str, "count": int}


def edition_words(path: StrPath) -> Types:
    stored = store.read(path, "edition", ["verse", "tokens"])
    verses = stored.table["tokens"].combine_chunks()
    encoded = verses.flatten().dictionary_encode()
    tokens = Ragged.from_lengths(
        np.from_dlpack(encoded.indices), np.from_dlpack(verses.value_lengths())
    )
    words = [stem(word.lower(), WHOLE_WORD) for word in encoded.dictionary.to_pylist()]
    return Types(stored.strings("verse"), tokens, words)


def count_links(links: Links, languages: Iterable[str], texts: Iterable[Types]) -> pd.DataFrame:
    numbers, vocabularies = {}, {}
    for side, text, ends in zip("ab", texts, (links.first, links.second), strict=True):
        starts = text.tokens.offsets[text.verses.searchsorted(links.verses)]
        numbers[side] = text.tokens.values[starts[ends.row_of_value] + ends.values]
        vocabularies[side] = np.array(text.vocabulary, object)
    counts = pd.DataFrame(numbers).value_counts().reset_index()
    for side, language in zip("ab", languages, strict=True):
        counts[f"language_{side}"] = language
        counts[f"word_{side}"] = vocabularies[side][counts[side]]
    return counts[list(COLUMNS)]


def from_alignments(
    links: Iterable[StrPath], editions: Mapping[str, StrPath], languages: Mapping[str, str]
) -> Iterator[pd.DataFrame]:
    """From the links that the alignment stages have stored. Both mappings are by edition."""
    words = {name: edition_words(path) for name, path in editions.items()}
    for directed in map(Directed.load, links):
        pair = [language_code(languages[name]) for name in directed.editions]
        sure = symmetrise(directed, Heuristic.INTERSECTION)
        yield count_links(sure, pair, [words[name] for name in directed.editions])


def from_texts(texts: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Align every two languages of gathered texts."""
    words, stems = {}, {}
    for language, own in texts.sort_values("sentence").groupby("language"):
        split = own.text.str.split(" ")
        numbers, vocabulary = pd.factorize(split.explode())
        tokens = Ragged.from_lengths(numbers, split.map(len).to_numpy())
        words[language] = Types(own.sentence.to_numpy(), tokens, list(vocabulary))
        stem_of, distinct = pd.factorize(np.array([stem(w, STEM_LETTERS) for w in vocabulary]))
        stemmed = Ragged(stem_of[numbers], tokens.offsets)
        stems[language] = Types(own.sentence.to_numpy(), stemmed, list(distinct))
    for first, second in combinations(words, 2):
        directed = align_pair((first, second), stems[first], stems[second], 1, EFFORT, threads=1)
        sure = symmetrise(directed, Heuristic.INTERSECTION)
        yield count_links(sure, (first, second), (words[first], words[second]))


def join_counts(parts: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Numbers and punctuation are left out."""
    counts = pd.concat([pd.DataFrame(columns=list(COLUMNS)), *parts]).astype(COLUMNS)
    worded = counts.word_a.str.contains(r"\pL") & counts.word_b.str.contains(r"\pL")
    counts = counts[worded & (counts.language_a != counts.language_b)]
    return counts.groupby(list(COLUMNS)[:-1], as_index=False)["count"].sum()

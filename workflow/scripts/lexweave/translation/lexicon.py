"""How often two words are linked, in the corpus's alignments and in other parallel text."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np
import pandas as pd
import regex

from lexweave.alignment.methods import METHODS
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.model import Model, Prepared
from lexweave.alignment.weave.training import train_pair
from lexweave.alignment.weave.words import Words
from lexweave.dictionaries.names import language_code
from lexweave.links.lexicon import Entry, count_links
from lexweave.links.links import Links
from lexweave.storage.files import StrPath
from lexweave.text.edition import MOST_TOKENS
from lexweave.text.numbered import Text
from lexweave.text.stems import pieces

COLUMNS = {"language_a": str, "word_a": str, "language_b": str, "word_b": str, "count": int}
_LETTER = regex.compile(r"\pL")

log = logging.getLogger(__name__)


def _counted(links: Links, languages: Sequence[str], texts: Sequence[Text]) -> pd.DataFrame:
    counts = pd.DataFrame([*count_links(links, texts)], columns=Entry._fields)
    return counts.assign(language_a=languages[0], language_b=languages[1])[list(COLUMNS)]


def from_alignments(
    links: Iterable[StrPath], words: Mapping[str, StrPath], languages: Mapping[str, str]
) -> Iterator[pd.DataFrame]:
    """From stored links of every two editions, in alphabetical order. A clitic is cut off."""
    texts = {name: Words.load(path).text.lowered() for name, path in words.items()}
    texts = {
        name: text.respelt(["".join(pieces(word)[0]) for word in text.vocabulary])
        for name, text in texts.items()
    }
    for pair, path in zip(combinations(sorted(words), 2), links, strict=True):
        codes = [language_code(languages[name]) for name in pair]
        yield _counted(Links.load(path), codes, [texts[name] for name in pair])


def from_texts(texts: pd.DataFrame, wanted: Collection[str] = ()) -> Iterator[pd.DataFrame]:
    """Align every two languages of gathered texts, or those of which one is `wanted`."""
    words = {}
    for language, sentences in texts.sort_values("sentence").groupby("language"):
        split = sentences.text.str.split(" ")
        fits = (split.map(len) <= MOST_TOKENS).to_numpy()
        if not fits.all():
            log.warning(
                "%d sentences of the parallel text in %s have over %d tokens and are not aligned",
                *(np.count_nonzero(~fits), language, MOST_TOKENS),
            )
        ids = np.char.zfill(sentences.sentence.to_numpy().astype(str), 12)[fits]
        words[language] = Words.of(Text.of(split[fits].tolist(), ids.tolist()))
    for languages in combinations(words, 2):
        if wanted and not {*languages} & {*wanted}:
            continue
        pair = {language: words[language] for language in languages}
        model, posteriors = train_pair(languages, pair[languages[0]], pair[languages[1]])
        if model.size:
            ids = posteriors.links.verses
            sample = {language: side.sentences(ids) for language, side in pair.items()}
            stemmers = {language: side.stemmer for language, side in pair.items()}
            tokenisers, method = dict.fromkeys(pair, "spaces"), METHODS["weave-direct"]
            woven = Model.of(languages, sample, stemmers, tokenisers, {languages: model}, method)
            block = {language: side.text.within(ids) for language, side in pair.items()}
            prepared = Prepared(Grid(*sample.values()), {languages: posteriors})
            links = woven.links(block, prepared=prepared)
            yield _counted(links, languages, [side.text for side in pair.values()])


def _has_letter(word: str) -> bool:
    return bool(_LETTER.search(word))


def join_counts(parts: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Numbers and punctuation are left out."""
    counts = pd.concat([pd.DataFrame(columns=list(COLUMNS)), *parts]).astype(COLUMNS)
    worded = counts.word_a.map(_has_letter) & counts.word_b.map(_has_letter)
    counts = counts[worded & (counts.language_a != counts.language_b)]
    return counts.groupby(list(COLUMNS)[:-1], as_index=False)["count"].sum()

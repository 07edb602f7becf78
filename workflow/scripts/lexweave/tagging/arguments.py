"""Sentences and treebanks as a Python program gives them."""

from collections.abc import Iterable, Iterator, Mapping, Set
from os import PathLike, fspath
from typing import Any

import numpy as np

from lexweave.errors import UserError
from lexweave.ragged import Ragged
from lexweave.storage.files import StrPath
from lexweave.tagging.conllu import Sentence, read_sentences
from lexweave.tagging.tagged import TAGS
from lexweave.tagging.word_list import read_corrections
from lexweave.text.numbered import Text, numbered
from lexweave.text.tokenise import tokenise

Sentences = Iterable[str | Iterable[str]]
"""Each is text, or a list of tokens."""
Treebank = StrPath | Iterable[StrPath | Sentence | Iterable[tuple[str, str]]]
"""CoNLL-U files, or sentences as lists of a word and its tag."""
Words = (
    StrPath | Mapping[str, str] | Iterable[StrPath | Mapping[str, str] | Iterable[tuple[str, str]]]
)
"""Files, dicts from words to their tags, or tagged sentences."""


def listed(items: Any, what: str, expected: str) -> Iterable[Any]:
    if isinstance(items, str | bytes | Mapping | Set) or not isinstance(items, Iterable):
        raise UserError(f"{what}: expected {expected}, and got {items!r:.60}")
    return items


def tokens_of(sentences: Sentences, tokeniser: str, what: str) -> Iterator[list[str]]:
    for number, sentence in enumerate(listed(sentences, what, "a list of sentences"), 1):
        if isinstance(sentence, str):
            yield tokenise(sentence.rstrip("\r\n"), tokeniser)
            continue
        place = f"{what}, number {number}"
        tokens = list(listed(sentence, place, "text or a list of tokens"))
        if not all(isinstance(token, str) and token for token in tokens):
            raise UserError(f"{place}: each token must be a string that is not empty")
        yield tokens


def text_of(sentences: Sentences, tokeniser: str, what: str) -> Text:
    """Its ids are the sentences' places. Only one sentence's tokens are strings at any time."""
    lengths = []

    def tokens() -> Iterator[str]:
        for sentence in tokens_of(sentences, tokeniser, what):
            lengths.append(len(sentence))
            yield from sentence

    vocabulary, numbers = numbered(tokens())
    return Text(np.arange(len(lengths)), Ragged.from_lengths(numbers, lengths), vocabulary)


def sentences_of(treebank: Treebank, what: str) -> list[Sentence]:
    parts = [treebank] if isinstance(treebank, str | PathLike) else treebank
    sentences: list[Sentence] = []
    for number, part in enumerate(listed(parts, what, "CoNLL-U files or tagged sentences"), 1):
        if isinstance(part, str | PathLike):
            sentences += read_sentences(fspath(part))
        elif isinstance(part, Sentence):
            sentences.append(part)
        elif (sentence := _tagged_sentence(part, f"{what}, sentence {number}")).words:
            sentences.append(sentence)
    if not sentences:
        raise UserError(f"{what} holds no tagged word")
    return sentences


def corrections_of(words: Words | None) -> tuple[list[tuple[str, str]], list[Sentence]]:
    """Listed words with their tags, and tagged sentences."""
    parts = [words] if isinstance(words, str | PathLike | Mapping) else words
    pairs: list[tuple[str, str]] = []
    sentences: list[Sentence] = []
    for part in listed(() if parts is None else parts, "the words", "files, dicts or sentences"):
        if isinstance(part, str | PathLike):
            more_pairs, more_sentences = read_corrections(fspath(part))
            pairs, sentences = pairs + more_pairs, sentences + more_sentences
        elif isinstance(part, Mapping):
            _tagged_sentence(part.items(), "the words")
            pairs += part.items()
        else:
            sentences += sentences_of([part], "the words")
    return pairs, sentences


def _tagged_sentence(pairs: Any, place: str) -> Sentence:
    sentence, expected = Sentence("", [], [], []), "a list of (word, tag) pairs"
    for pair in listed(pairs, place, expected):
        match list(listed(pair, place, expected)):
            case [str(word), str(tag)] if word and tag in TAGS:
                sentence.words.append(word)
                sentence.tags.append(TAGS.index(tag))
            case _:
                raise UserError(f"{place}: {pair!r} is not a word and one of {', '.join(TAGS)}")
    return sentence

"""Finding the words that a file names, or its tokens, among a sentence's tokens."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, product, takewhile
from typing import NamedTuple

import regex

from lexweave.links.gold import Link
from lexweave.links.link_file import Entry, Tokens, Word
from lexweave.text.tokenise import normalise, tokenise

Places = list[list[int]]
"""For each word or token of a file, the positions of the tokens that it overlaps."""

_LETTERS = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_APOSTROPHES = str.maketrans("ʼ", "'")  # a letter by its category, which Greek uses for elision


def is_word(token: str) -> bool:
    return bool(_LETTERS.search(token))


def characters(tokens: Iterable[str]) -> str:
    """What every tokenisation of a sentence has in common."""
    return "".join(normalise("".join(tokens)).replace("\u200b", "").split())


def moved(entry: Entry, first: Places, second: Places) -> Entry:
    def move(links: Iterable[Link]) -> set[Link]:
        return {link for i, j in links for link in product(first[i], second[j])}

    return entry._replace(
        sure=move(entry.sure), possible=move(entry.possible), tokens=None, words=None
    )


def swapped(entry: Entry) -> Entry:
    """With the other edition first."""
    return entry._replace(
        sure={(j, i) for i, j in entry.sure},
        possible={(j, i) for i, j in entry.possible},
        tokens=entry.tokens and entry.tokens[::-1],
        words=entry.words and entry.words[::-1],
    )


def overlaps(theirs: Sequence[str], ours: Sequence[str]) -> Places:
    """Between two tokenisations of one sentence."""
    if theirs == ours:
        return [[place] for place in range(len(ours))]
    owners = iter([place for place, token in enumerate(ours) for _ in characters([token])])
    return [
        sorted({place for _, place in zip(characters([token]), owners, strict=False)})
        for token in theirs
    ]


class Counting(NamedTuple):
    """What the numbers of a file's words count."""

    first_punctuation: bool
    second_punctuation: bool
    compounds: bool
    """Whether words that a hyphen joins are one."""


def located(entry: Entry, tokens: Tokens, counting: Counting) -> Entry | None:
    """None unless every word is found."""
    assert entry.words
    first, second = map(_places, entry.words, tokens, counting[:2], [counting.compounds] * 2)
    return moved(entry, first, second) if all(first) and all(second) else None


def _places(
    words: Sequence[Word], tokens: Sequence[str], punctuation: bool, compounds: bool
) -> Places:
    pieces = [*map(spelling, tokens)]
    units: Places = []
    for place in range(len(tokens)):
        joined = place > 1 and tokens[place - 1] == "-" and pieces[place - 2] and pieces[place]
        if compounds and joined:
            units[len(units) - punctuation :] = []
            units[-1].append(place)
        elif punctuation or pieces[place]:
            units.append([place])
    spelt = ["".join(piece for place in unit for piece in pieces[place]) for unit in units]

    found: dict[Word, list[int]] = {}
    # A word of the file may be several units here, which moves those after it.
    extra = last = width = 0
    for word in sorted(words):
        if not word.number:
            found[word] = _occurrence(word, pieces)
            continue
        if word.number > last:
            extra, last, width = extra + width, word.number, 0
        start = word.number - 1 + extra
        run = units[start : start + _length(word.form, spelt[start:])]
        width = max(width, len(run) - 1)
        places = [place for unit in run for place in unit]
        found[word] = [place for place in places if pieces[place]] or [
            place for place in places if tokens[place] == word.form
        ]
    return [found[word] for word in words]


def spelling(text: str) -> list[str]:
    """The runs of letters and digits, which no tokeniser parts."""
    tokens = tokenise(text.translate(_APOSTROPHES), "words")
    return [piece for token in tokens for piece in _LETTERS.findall(token)]


def _length(form: str, units: Sequence[str]) -> int:
    """How many of the first units spell the form, or 0. Punctuation is spelt as nothing."""
    wanted = "".join(spelling(form))
    if not units or bool(form and not wanted) == bool(units[0]):
        return 0
    if wanted in units[0]:  # a part of a Hebrew word has the whole word's number
        return 1
    prefixes = enumerate(takewhile(wanted.startswith, accumulate(units)), 1)
    return next((count for count, prefix in prefixes if prefix == wanted), 0)


def _occurrence(word: Word, pieces: list[list[str]]) -> list[int]:
    """Tools differ on whether `God's` is an occurrence of `God`. The stated total decides."""
    wanted = spelling(word.form)
    whole = [[place] for place, token in enumerate(pieces) if token == wanted]
    flat = [piece for token in pieces for piece in token]
    owners = [place for place, token in enumerate(pieces) for _ in token]
    anywhere = [
        sorted(set(owners[start : start + len(wanted)]))
        for start in range(len(flat))
        if flat[start : start + len(wanted)] == wanted
    ]
    for runs in (whole, anywhere):
        if 0 < word.occurrence <= len(runs) and word.occurrences in (0, len(runs)):
            return runs[word.occurrence - 1]
    return []

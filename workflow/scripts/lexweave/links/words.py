"""Finding the words that a file names, or its tokens, among a sentence's tokens."""

from collections.abc import Iterable, Sequence
from itertools import product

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


def located(entry: Entry, tokens: Tokens, punctuation: Sequence[bool]) -> Entry | None:
    """None unless every word is found. `punctuation` says on which sides the numbers count it."""
    assert entry.words
    first, second = map(_places, entry.words, tokens, punctuation)
    return moved(entry, first, second) if all(first) and all(second) else None


def _places(words: Sequence[Word], tokens: Sequence[str], punctuation: bool) -> Places:
    pieces = [*map(spelling, tokens)]
    counted = [place for place, token in enumerate(tokens) if punctuation or pieces[place]]
    found: dict[Word, list[int]] = {}
    # A word such as `well-known` may be several tokens here, which moves those after it.
    extra = last = width = 0
    for word in sorted(words):
        if not word.number:
            found[word] = _occurrence(word, pieces)
            continue
        if word.number > last:
            extra, last, width = extra + width, word.number, 0
        run = _run(word, counted[word.number - 1 + extra :], tokens, pieces)
        width = max(width, len(run) - 1)
        found[word] = [place for place in run if pieces[place]] or run
    return [found[word] for word in words]


def spelling(text: str) -> list[str]:
    """The runs of letters and digits, which no tokeniser parts."""
    tokens = tokenise(text.translate(_APOSTROPHES), "words")
    return [piece for token in tokens for piece in _LETTERS.findall(token)]


def _run(
    word: Word, places: list[int], tokens: Sequence[str], pieces: list[list[str]]
) -> list[int]:
    """The first of `places`, and as many more as spell the word."""
    if not places:
        return []
    wanted = "".join(spelling(word.form))
    if not wanted:
        fits = tokens[places[0]] == word.form if word.form else pieces[places[0]]
        return places[:1] if fits else []
    spelt = "".join(pieces[places[0]])
    if not spelt or wanted in spelt:  # a part of a Hebrew word has the whole word's number
        return places[:1] if spelt else []
    for count, place in enumerate(places[1:], 2):
        if not wanted.startswith(spelt):
            break
        if (spelt := spelt + "".join(pieces[place])) == wanted:
            return places[:count]
    return []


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

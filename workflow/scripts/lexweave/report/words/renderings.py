"""Finding a word or a phrase in linked sentences, and gathering what it is linked to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import regex

from lexweave.report.words.keys import LOOSE, PLAIN, UNSPACED, Rules, keys_of

AS_SURE = 10
"""In hundredths. A neighbour that is within this of the surest partner makes a phrase with it."""
SHORTEST_STEM, SHARED_START, SHARED_END = 3, 0.6, 0.55

_SPACE_WITHIN = regex.compile(f"(?<={UNSPACED}) (?={UNSPACED})")
_SEAM = regex.compile(rf"{UNSPACED}|[^\p{{L}}\p{{M}}\p{{N}}]")
_WORDED = regex.compile(r"[\p{L}\p{N}]")


class Sentence(NamedTuple):
    label: str
    tokens: list[str]
    others: list[str]
    links: list[tuple[int, int, int]]
    """A position among each, and the confidence in hundredths."""


class Rendering(NamedTuple):
    forms: dict[str, int]
    """Its inflections with their counts, the commonest first."""
    places: list[str]
    """The id of each occurrence."""


class Renderings(NamedTuple):
    """Of one word, in one other edition."""

    found: list[Rendering]
    """The commonest first."""
    unlinked: list[str]
    absent: list[str]
    """Where the word has no partner, and where the other edition has no text."""

    @property
    def total(self) -> int:
        return sum(len(one.places) for one in self.found) + len(self.unlinked) + len(self.absent)


class Query:
    def __init__(self, typed: str, rules: Rules) -> None:
        self._rules, self._keys = rules, dict[str, str]()
        self.key = " ".join(keys_of([" ".join(typed.split())], rules)[0].split())
        self.openers: set[str] = set()
        """The tokens so far with which it could begin."""

    def learn(self, tokens: Iterable[str]) -> None:
        """Tokens must come here before they come to `spans`."""
        new = [*set(tokens) - self._keys.keys()]
        keys = dict(zip(new, keys_of(new, self._rules), strict=True))
        self._keys |= keys
        self.openers |= {token for token, key in keys.items() if key and self._after(key, 0)}

    def _after(self, key: str, place: int) -> int:
        """Where the query goes on after a token with this key, or 0 if none can stand here."""
        if not self.key.startswith(key, place):
            return 0
        end = place + len(key)
        if self.key[end : end + 1] == " ":
            return end + 1
        return end * (end == len(self.key) or bool(_SEAM.search(self.key[end - 1 : end + 1])))

    def spans(self, tokens: Sequence[str]) -> Iterator[range]:
        for start in (n for n, token in enumerate(tokens) if token in self.openers):
            place = 0
            for stop in range(start, len(tokens)):
                if (key := self._keys[tokens[stop]]) and not (place := self._after(key, place)):
                    break
                if place == len(self.key):
                    yield range(start, stop + 1)
                    break


def renderings_of(query: Query, sentences: Iterable[Sentence]) -> Renderings:
    places: dict[str, list[tuple[int, str]]] = defaultdict(list)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    unlinked: list[str] = []
    absent: list[str] = []
    for number, sentence in enumerate(sentences):
        for span in query.spans(sentence.tokens):
            if form := _partners(sentence, span):
                places[key := _plain(form)].append((number, sentence.label))
                spellings[key][form] += 1
            else:
                (unlinked if sentence.others else absent).append(sentence.label)
    found = [
        Rendering(
            {spellings[key].most_common(1)[0][0]: len(places[key]) for key in group},
            [label for _, label in sorted(place for key in group for place in places[key])],
        )
        for group in gathered(sorted(places, key=lambda key: -len(places[key])))
    ]
    return Renderings(sorted(found, key=lambda one: -len(one.places)), unlinked, absent)


@lru_cache(2**14)
def _plain(form: str) -> str:
    return keys_of([form], PLAIN)[0]


def _partners(sentence: Sentence, span: range) -> str:
    """The surest partner that is a word, with its neighbours that are about as sure."""
    weights: dict[int, int] = {}
    for own, other, weight in sentence.links:
        if own in span and _WORDED.search(sentence.others[other]):
            weights[other] = max(weights.get(other, 0), weight)
    if not weights:
        return ""
    start = stop = max(sorted(weights), key=weights.__getitem__)
    sure = {other for other, weight in weights.items() if weight >= weights[start] - AS_SURE}
    while start - 1 in sure:
        start -= 1
    while stop in sure:
        stop += 1
    return _SPACE_WITHIN.sub("", " ".join(sentence.others[start:stop]))


def gathered(forms: Sequence[str]) -> list[list[str]]:
    """Each form joins the first group whose head it could be an inflection of.

    Spelling alone is enough here, since all of them render one word.
    """
    groups: dict[str, list[str]] = {}
    for form, key in zip(forms, keys_of(forms, LOOSE), strict=True):
        core = max(key.split(" "), key=len)
        head = next((head for head in groups if _akin(head, core)), core)
        groups.setdefault(head, []).append(form)
    return [*groups.values()]


def _akin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if len(short) < SHORTEST_STEM:
        return short == long
    start = ceil(max(SHORTEST_STEM, SHARED_START * len(short)))
    end = ceil(max(SHORTEST_STEM + 1, SHARED_END * len(short)))
    return (
        short in long
        or long.startswith(short[:start])
        or (end <= len(short) and long.endswith(short[-end:]))
    )

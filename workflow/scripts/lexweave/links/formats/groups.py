"""The Bible formats link a group of words to a group of words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from lexweave.links.link_file import Entry, Reading, Word

Group = tuple[Sequence[Word], Sequence[Word]]
"""Each word of the source is linked to each word of the target."""


def entry_of(line: int, label: str, groups: Iterable[Group], reading: Reading) -> Entry:
    places: tuple[dict[Word, int], dict[Word, int]] = {}, {}
    links: set[tuple[int, int]] = set()
    for group in groups:
        first, second = (
            [known.setdefault(word, len(known)) for word in words]
            for known, words in zip(places, group[::-1] if reading.reversed else group, strict=True)
        )
        links.update(product(first, second))
    return Entry(line, label, links, links, bool(links), words=([*places[0]], [*places[1]]))


def grouped(links: Iterable[tuple[int, int, float]]) -> list[tuple[list[int], list[int], float]]:
    """Target words that have the same partners are a group. Its confidence is its least."""
    partners: dict[int, dict[int, float]] = defaultdict(dict)
    for i, j, confidence in sorted(links):
        partners[j][i] = confidence
    targets = defaultdict(list)
    for j, sources in sorted(partners.items()):
        targets[tuple(sources)].append(j)
    return [
        (list(sources), members, min(min(partners[j].values()) for j in members))
        for sources, members in sorted(targets.items())
    ]

"""A pair of editions with all that weave knows about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from lexweave.alignment.weave.evidence import Evidence, PairPosteriors
from lexweave.alignment.weave.grid import Grid
from lexweave.alignment.weave.pairwise import train_leg
from lexweave.alignment.weave.posteriors import Posteriors
from lexweave.alignment.weave.word_statistics import WordStatistics
from lexweave.alignment.weave.words import Words
from lexweave.errors import UserError
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage.files import StrPath

Linker = Callable[[Evidence], Links]
"""A style, or a scorer that has learnt from gold."""


@dataclass(frozen=True)
class Pair:
    words: tuple[Words, Words]
    legs: PairPosteriors
    habits: Sequence[WordStatistics]

    @classmethod
    def of(cls, words: Mapping[str, Words], legs: Iterable[Posteriors]) -> "Pair":
        """`words` has the two editions in order."""
        (first, own), (second, other) = words.items()
        sorted_legs = PairPosteriors.between(first, second, legs)
        if not len(sorted_legs.direct.links.verses):
            raise UserError(f"{first} and {second} have no verse in common")
        habits = [
            WordStatistics.of(w, sorted_legs.starting_at(n)) for n, w in enumerate((own, other))
        ]
        return cls((own, other), sorted_legs, habits)

    @classmethod
    def trained(cls, editions: Sequence[str], words: Mapping[str, Words]) -> "Pair":
        """Train all its legs here and now. The other editions of `words` are bridges."""
        first, second = editions
        bridged = [(own, bridge) for bridge in words if bridge not in editions for own in editions]
        ends = [(first, second), *bridged]
        legs = [train_leg((a, b), Grid.between(words[a], words[b])) for a, b in ends]
        return cls.of({name: words[name] for name in editions}, legs)

    @classmethod
    def load(cls, words: Mapping[str, StrPath], legs: Iterable[StrPath]) -> "Pair":
        return cls.of(
            {name: Words.load(path) for name, path in words.items()}, map(Posteriors.load, legs)
        )

    def evidence(self, verses: Array | None = None) -> Iterator[Evidence]:
        """For all verses of the pair, or for those among `verses`, a part at a time."""
        for part in Grid.between(*self.words, verses).parts():
            yield Evidence.gather(part, self.legs, self.habits)

    def links(self, linker: Linker, verses: Array | None = None) -> Links:
        return Links.joined([linker(evidence) for evidence in self.evidence(verses)])

"""A pair of editions with all that weave knows about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from lexweave.aligners.weave.evidence import Evidence, Legs
from lexweave.aligners.weave.grid import Grid
from lexweave.aligners.weave.habits import Habits
from lexweave.aligners.weave.legs import Leg
from lexweave.aligners.weave.pairwise import train_leg
from lexweave.aligners.weave.words import Words
from lexweave.bilingual.links import Links
from lexweave.errors import UserError
from lexweave.files import StrPath
from lexweave.ragged import Array

Linker = Callable[[Evidence], Links]
"""A style, or a scorer that has learnt from gold."""


@dataclass(frozen=True)
class Pair:
    words: tuple[Words, Words]
    legs: Legs
    habits: Sequence[Habits]

    @classmethod
    def of(cls, words: Mapping[str, Words], legs: Iterable[Leg]) -> "Pair":
        """`words` has the two editions in order."""
        (first, own), (second, other) = words.items()
        sorted_legs = Legs.between(first, second, legs)
        if not len(sorted_legs.direct.links.verses):
            raise UserError(f"{first} and {second} have no verse in common")
        habits = [Habits.of(w, sorted_legs.starting_at(n)) for n, w in enumerate((own, other))]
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
        return cls.of({name: Words.load(path) for name, path in words.items()}, map(Leg.load, legs))

    def evidence(self, verses: Array | None = None) -> Iterator[Evidence]:
        """For all verses of the pair, or for those among `verses`, a part at a time."""
        for part in Grid.between(*self.words, verses).parts():
            yield Evidence.gather(part, self.legs, self.habits)

    def links(self, linker: Linker, verses: Array | None = None) -> Links:
        return Links.joined([linker(evidence) for evidence in self.evidence(verses)])

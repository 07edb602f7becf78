"""From a sentence's signs to its doubt and the reason, by what is usual in its corpus.

The weights are from a logistic regression on the dev editions of `benchmarks/review_damage.py`.
"""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.ragged import Array
from lexweave.report.review.signs import Flag

BIAS, SUPPORT_WEIGHT, STRETCH_WEIGHT, LENGTH_WEIGHT = -6.8, 1.05, 0.85, 0.1
SPREADS = {
    "worse": ((0.31, 0.5, 0.69), 0.04),
    "stretch": ((0.5, 0.5, 0.9), 0.02),
    "length": ((0.31, 0.5, 0.69), 0.08),
}
"""A sign is measured from its middle quantile, in units of the distance between the other two. The
least unit is for a corpus that is nearly the same throughout."""
POOR_BLOCK = 0.8
DOUBTFUL = 0.05
"""From this doubt on, a sentence is given a reason."""
ODD_LENGTH, ODD_SUPPORT = 2.0, 3.0
"""In those units, which are about a standard deviation."""


class Reason(IntEnum):
    NONE = 0
    LITTLE = auto()
    FIRST_SHORT = auto()
    SECOND_SHORT = auto()
    NEXT_DOOR = auto()
    NAME = auto()
    NUMBER = auto()
    COPY = auto()
    NO_FIRST = auto()
    NO_SECOND = auto()


def reasons_in_words(pair: Pair) -> list[str]:
    """One for each `Reason`."""
    first, second = pair
    return [
        "",
        "little in common",
        f"{first} cut short or {second} too long",
        f"{second} cut short or {first} too long",
        "a better match next door",
        "a name changed",
        "a number changed",
        "the same text",
        f"nothing in {first}",
        f"nothing in {second}",
    ]


FLAGS = {
    Flag.NAME: (Reason.NAME, 0.0008),
    Flag.NUMBER: (Reason.NUMBER, 0.01),
    Flag.COPY: (Reason.COPY, 0.1),
    Flag.MOVED: (Reason.NEXT_DOOR, 0.02),
    Flag.NO_FIRST: (Reason.NO_FIRST, 0.02),
    Flag.NO_SECOND: (Reason.NO_SECOND, 0.02),
}
"""Each with the share of sentences at which its doubt is a half: what is common in a corpus is more
likely its style than a fault."""


class Norm(NamedTuple):
    usual: float
    centres: dict[str, float]
    spreads: dict[str, float]
    odds: dict[Flag, float]
    """Their logs."""

    @classmethod
    def of(cls, sample: Array) -> "Norm":
        """From the signs of some sentences. Quantiles keep the faulty ones from counting."""
        whole = sample[sample["flags"] & (Flag.NO_FIRST | Flag.NO_SECOND) == 0]
        usual, centres, spreads = float(np.sort(sample["usual"])[len(sample) * 3 // 4]), {}, {}
        for name, (quantiles, least) in SPREADS.items():
            values = np.sort(whole[name].astype(float) if len(whole) else np.zeros(1))
            low, centres[name], high = values[(np.array(quantiles) * len(values)).astype(int)]
            spreads[name] = max(high - low, least)
        flags = sample["flags"][sample["flags"] & Flag.GAP == 0]
        odds = {
            flag: np.log(half / max((np.count_nonzero(flags & flag) - 1) / (len(flags) + 1), 1e-4))
            for flag, (_, half) in FLAGS.items()
        }
        return cls(usual, centres, spreads, odds)

    def judge(self, signs: Array) -> tuple[Array, Array]:
        """The log odds of each sentence's doubt, and its `Reason`."""
        # A block in which nothing matches must not be its own measure.
        scale = np.minimum(signs["usual"].astype(float) / (POOR_BLOCK * self.usual), 1)

        def deviation(name: str, like: str = "") -> Array:
            centre, spread = self.centres[like or name], self.spreads[like or name]
            return (signs[name] * (scale if name in ("worse", "better") else 1.0) - centre) / spread

        length, flags = deviation("length"), signs["flags"]
        odds = BIAS - SUPPORT_WEIGHT * deviation("worse") + STRETCH_WEIGHT * deviation("stretch")
        odds += LENGTH_WEIGHT * abs(length)
        is_cut = (abs(length) > ODD_LENGTH) & (deviation("better", "worse") > -ODD_SUPPORT)
        shorter = np.where(length > 0, Reason.FIRST_SHORT, Reason.SECOND_SHORT)
        reasons = np.where(is_cut, shorter, Reason.LITTLE).astype(np.uint8)
        one_sided = flags & (Flag.NO_FIRST | Flag.NO_SECOND) > 0
        odds[one_sided] = -np.inf
        for flag, (reason, _) in FLAGS.items():
            rows = np.flatnonzero(flags & flag)
            # A changed name or number is no news in a sentence that is doubted as a whole.
            rows = rows[odds[rows] < (min(self.odds[flag], 0) if flag >= Flag.NUMBER else np.inf)]
            odds[rows], reasons[rows] = np.maximum(odds[rows], self.odds[flag]), reason
        odds[flags & Flag.GAP > 0] = -np.inf
        reasons[(odds < np.log(DOUBTFUL / (1 - DOUBTFUL))) & ~one_sided] = Reason.NONE
        return odds, reasons

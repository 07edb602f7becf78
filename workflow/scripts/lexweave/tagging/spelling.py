"""A vector for any word, seen or not, from its spelling."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from unicodedata import category

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text
from lexweave.text.stems import without_marks
from lexweave.text.tokenise import normalise

LONGEST_PREFIX, LONGEST_SUFFIX = 4, 5
FORGOTTEN = 0.15
RARE = 3.0


@lru_cache(2**15)
def features_of(form: str) -> tuple[str, ...]:
    """The shape, then the word with and without its marks, then parts of it."""
    form = normalise(form).replace("’", "'")
    word = form.lower()
    bare = without_marks(word)
    kinds = (category(letter) for letter in without_marks(form))
    shape = "".join(kind for kind, _ in groupby(kinds))[:6]
    return (
        f"shape {shape}",
        f"word {word}",
        f"bare {bare}",
        f"length {min(len(bare), 9)}",
        *(f"start {bare[:size]}" for size in range(1, min(LONGEST_PREFIX + 1, len(bare)))),
        *(f"end {bare[-size:]}" for size in range(1, min(LONGEST_SUFFIX + 1, len(bare)))),
        *([f"marked {word[:1]}", f"ending {word[-2:]}"] if word != bare else []),
    )


class SpellingEncoder(nn.Module):
    counts: Tensor
    sparse = False
    """Whether the gradient has only the vectors that were used."""

    def __init__(self, features: list[str], width: int) -> None:
        super().__init__()
        self.features, self.width = features, width
        self._numbers = {feature: number for number, feature in enumerate(features)}
        self.vectors = nn.Parameter(torch.randn(len(features), width) * 0.05)
        self.register_buffer("counts", torch.ones(len(features)))

    @classmethod
    def of(cls, text: Text, width: int) -> "SpellingEncoder":
        counts: Counter[str] = Counter()
        for form, count in zip(
            text.vocabulary, np.bincount(text.tokens.values).tolist(), strict=False
        ):
            for feature in features_of(form) if count else ():
                counts[feature] += count
        encoder = cls(list(counts), width)
        encoder.counts = torch.tensor(list(counts.values()), dtype=torch.float)
        return encoder

    def reader(self, text: Text) -> Callable[[Array], Tensor]:
        """From places of words in `text` to their vectors."""
        numbers = self._numbers
        rows = [[numbers[f] for f in features_of(form) if f in numbers] for form in text.vocabulary]
        features = Ragged.from_lengths(
            np.array([number for row in rows for number in row], np.int64), [*map(len, rows)]
        )

        def vectors(places: Array) -> Tensor:
            present = features.take(text.tokens.values[places.ravel()])
            found, starts = (
                torch.as_tensor(part, device=self.counts.device)
                for part in (present.values, present.offsets[:-1])
            )
            kept = None
            if self.training:
                # Rare features are dropped more often, which prepares for new words.
                chance = FORGOTTEN + (1 - FORGOTTEN) * RARE / (RARE + self.counts[found]) / 2
                kept = (torch.rand_like(chance) >= chance).float()
                kept[starts] = 1  # the shape is known of every word
            summed = F.embedding_bag(
                found, self.vectors, starts, mode="sum", sparse=self.sparse, per_sample_weights=kept
            )
            return summed.view(*places.shape, -1)

        return vectors

"""From noisy votes to the soft labels that the tagger is trained on."""

import numpy as np
import regex

from lexweave.ragged import Array
from lexweave.tagging.tagged import TAGS, one_hot
from lexweave.text.numbered import Text

TYPE_VOTES = 0.5
"""How many votes a word's type lends each of its tokens."""
SHARPNESS = 2.0
CONTEXT = 1.5
DOUBT = 2.0
"""A word with so many votes counts half."""

_EVIDENT = {"NUM": r"\P{L}*\p{N}\P{L}*", "PUNCT": r"\p{P}+", "SYM": r"[\p{P}\p{S}]+"}


def evident_tag(form: str) -> int:
    """That of a word with no letter, which is the same in every language; else -1."""
    fitting = (name for name, pattern in _EVIDENT.items() if regex.fullmatch(pattern, form))
    return -1 if form.isalpha() else next(map(TAGS.index, fitting), -1)


def _shares(weights: Array) -> Array:
    return weights / np.maximum(weights.sum(1, keepdims=True), 1e-20)


def wanted_tags(text: Text, votes: Array) -> Array:
    """For each word a weight on each tag. They sum to how far the word can be trusted."""
    votes = votes * ~np.isin(TAGS, ["PUNCT", "SYM"])
    fitting = _shares(votes * _fit_to_neighbours(_smoothed(text, votes)) ** CONTEXT)
    return _smoothed(text, fitting * votes.sum(1, keepdims=True))


def _fit_to_neighbours(wanted: Array) -> Array:
    """How much likelier each tag is between a word's neighbours than anywhere, in this language."""
    pairs = wanted[:-1].T @ wanted[1:] + 1
    attraction = pairs * pairs.sum() / np.outer(pairs.sum(1), pairs.sum(0))
    tags = _shares(np.where(wanted.any(1, keepdims=True), wanted, pairs.sum(0)))
    return (np.roll(tags, 1, 0) @ attraction) * (np.roll(tags, -1, 0) @ attraction.T)


def _smoothed(text: Text, votes: Array) -> Array:
    """A token with few votes of its own follows the other tokens of its type."""
    words = text.tokens.values
    numbers: dict[str, int] = {}
    types = np.array([numbers.setdefault(form.lower(), len(numbers)) for form in text.vocabulary])[
        words
    ]
    totals = np.stack([np.bincount(types, column) for column in votes.T], 1, dtype=np.float32)
    wanted = _shares((votes + TYPE_VOTES * _shares(totals)[types]) ** SHARPNESS)
    support = votes.sum(1) + TYPE_VOTES * (totals.sum(1) / np.bincount(types).clip(1))[types]
    wanted *= (support / (support + DOUBT))[:, None]
    evident = np.array([*map(evident_tag, text.vocabulary)])[words]
    wanted[evident >= 0] = one_hot(evident[evident >= 0])
    return wanted

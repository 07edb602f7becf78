"""From noisy votes to the soft labels that the tagger is trained on."""

import numpy as np
import regex

from lexweave.ragged import Array
from lexweave.tagging.tagged import TAGS, one_hot
from lexweave.text.numbered import Text

TYPE_VOTES = 1.5
"""How many votes a word's type lends each of its tokens."""
SHARPNESS = 2.0
CONTEXT = 1.5
DOUBT = 2.0
"""A word with so many votes counts half."""
RARE = 2e-4
"""The votes for function words' tags count half for a word with this share of the tokens."""

FUNCTION_TAGS = np.isin(TAGS, ["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"])
_EVIDENT = {"NUM": r"\P{L}*\p{N}\P{L}*", "PUNCT": r"\p{P}+", "SYM": r"[\p{P}\p{S}]+"}


def evident_tag(form: str) -> int:
    """That of a word with no letter, which is the same in every language; else -1."""
    fitting = (name for name, pattern in _EVIDENT.items() if regex.fullmatch(pattern, form))
    return -1 if form.isalpha() else next(map(TAGS.index, fitting), -1)


def shares(weights: Array) -> Array:
    return weights / np.maximum(weights.sum(1, keepdims=True), 1e-20)


def by_type(text: Text, weights: Array) -> tuple[Array, Array]:
    """For each form of the vocabulary, how many tokens it has and the sum of their weights."""
    types, size = text.tokens.values, len(text.vocabulary)
    totals = np.stack([np.bincount(types, tag, size) for tag in weights.T], 1, dtype=np.float32)
    return np.bincount(types, minlength=size), totals


def wanted_tags(text: Text, votes: Array) -> Array:
    """For each word a weight on each tag. They sum to how far the word can be trusted."""
    lowered = text.lowered()
    types = lowered.tokens.values
    # A rare word with links to `he` and to `said` is a verb: function words are common.
    frequency = (np.bincount(types) / len(types)).astype(np.float32)[types, None]
    votes = votes * ~np.isin(TAGS, ["PUNCT", "SYM"])
    votes[:, FUNCTION_TAGS] *= frequency / (frequency + RARE)
    fitting = shares(votes * _fit_to_neighbours(_smoothed(lowered, votes)) ** CONTEXT)
    return _smoothed(lowered, fitting * votes.sum(1, keepdims=True))


def _fit_to_neighbours(wanted: Array) -> Array:
    """How much likelier each tag is between a word's neighbours than anywhere, in this language."""
    pairs = wanted[:-1].T @ wanted[1:] + 1
    attraction = pairs * pairs.sum() / np.outer(pairs.sum(1), pairs.sum(0))
    tags = shares(np.where(wanted.any(1, keepdims=True), wanted, pairs.sum(0)))
    return (np.roll(tags, 1, 0) @ attraction) * (np.roll(tags, -1, 0) @ attraction.T)


def _smoothed(text: Text, votes: Array) -> Array:
    """A token with few votes of its own follows the other tokens of its type."""
    types, (counts, totals) = text.tokens.values, by_type(text, votes)
    wanted = shares((votes + TYPE_VOTES * shares(totals)[types]) ** SHARPNESS)
    support = votes.sum(1) + TYPE_VOTES * (totals.sum(1) / counts.clip(1))[types]
    wanted *= (support / (support + DOUBT))[:, None]
    evident = np.array([*map(evident_tag, text.vocabulary)])[types]
    wanted[evident >= 0] = one_hot(evident[evident >= 0])
    return wanted

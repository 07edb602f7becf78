"""Changes to some of the verses, so that the tagger copes with text unlike the corpus."""

import numpy as np
from numpy.random import Generator

from lexweave.ragged import Array, Ragged
from lexweave.tagging.tagged import TAGS, Tagged, one_hot
from lexweave.tagging.weave.labels import evident_tag
from lexweave.text.numbered import Text
from lexweave.text.stems import without_marks

BORROWING, SHORTENED, UNMARKED = 0.5, 0.3, 0.15
"""The share of verses that each change is made to."""
# A word of the first tag gives way, with this chance, to treebank words of the second.
SWAPS = (
    ("PROPN", "PROPN", 0.6),
    ("NOUN", "PROPN", 0.2),
    ("NOUN", "NOUN", 0.2),
    ("NUM", "NUM", 0.5),
    ("NOUN", "NUM", 0.05),
    ("PUNCT", "PUNCT", 0.3),
    ("PUNCT", "SYM", 0.02),
)

Example = tuple[Text, Array]
"""A text, and the weight of each tag for each of its words."""


def vary(text: Text, wanted: Array, treebank: Tagged, random: Generator) -> Example:
    text, wanted = _borrow(*_shorten(text, wanted, random), treebank, random)
    bare = drawn(text, UNMARKED, random)
    return _respelt(text, bare, [*map(without_marks, text.vocabulary)]), wanted


def drawn(text: Text, share: float, random: Generator) -> Array:
    """The words of that share of the verses."""
    return (random.random(len(text.ids)) < share)[text.tokens.row_of_value]


def _respelt(text: Text, marked: Array, forms: list[str]) -> Text:
    words = Ragged(text.tokens.values + len(forms) * marked, text.tokens.offsets)
    return Text(text.ids, words, text.vocabulary + forms)


def _shorten(text: Text, wanted: Array, random: Generator) -> Example:
    """Verses begin with few different words, so any other capital there would pass for a name."""
    words, starts = text.tokens, text.tokens.offsets[:-1]
    capital = np.array([form[:1].isupper() for form in text.vocabulary])[words.values[starts]]
    cuts = random.integers(words.lengths // 2 + 1) * (random.random(len(starts)) < SHORTENED)
    first = np.zeros(len(words.values), bool)
    first[starts + cuts] = capital & (cuts > 0)
    text = _respelt(text, first, [form.capitalize() for form in text.vocabulary])
    kept = np.arange(len(first)) >= (starts + cuts)[words.row_of_value]
    shorter = Ragged.from_lengths(text.tokens.values[kept], words.lengths - cuts)
    return Text(text.ids, shorter, text.vocabulary), wanted[kept]


def _runs(treebank: Tagged, name: str) -> Ragged:
    """Each run of words that have this tag, and look it."""
    text = treebank.text
    looks = {"PROPN": lambda form: form[:1].isupper(), "NOUN": str.islower}.get(
        name, lambda form: evident_tag(form) >= 0
    )
    fits = [*map(looks, text.vocabulary)]
    tagged = treebank.tags == TAGS.index(name)
    places = np.flatnonzero(tagged & np.array(fits, bool)[text.tokens.values])
    starts = np.flatnonzero(np.diff(places, prepend=-2) > 1)
    return Ragged(text.tokens.values[places], np.append(starts, len(places)))


def _borrow(text: Text, wanted: Array, treebank: Tagged, random: Generator) -> Example:
    """Names, loanwords, numbers and signs from the treebanks take the place of some words."""
    count, best = len(wanted), np.where(wanted.any(1), wanted.argmax(1), -1)
    best[~drawn(text, BORROWING, random)] = -1
    # A pool of runs: each word of the text alone, then the borrowed ones.
    words, weights, lengths = [text.tokens.values], [wanted], [np.ones(count, int)]
    chosen = np.arange(count)
    for old, new, chance in SWAPS:
        if len(runs := _runs(treebank, new)):
            swapped = (best == TAGS.index(old)) & (random.random(count) < chance)
            borrowed = runs.take(random.integers(len(runs), size=swapped.sum()))
            chosen[swapped] = sum(map(len, lengths)) + np.arange(len(borrowed))
            words.append(borrowed.values + len(text.vocabulary))
            weights.append(one_hot(np.full(len(borrowed.values), TAGS.index(new))))
            lengths.append(borrowed.lengths)
    pool = np.concatenate(words)
    places = Ragged.from_lengths(np.arange(len(pool)), np.concatenate(lengths)).take(chosen)
    changed = Ragged(pool[places.values], places.offsets[text.tokens.offsets])
    forms = text.vocabulary + treebank.text.vocabulary
    return Text(text.ids, changed, forms), np.concatenate(weights)[places.values]

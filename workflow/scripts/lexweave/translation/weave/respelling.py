"""Learned spelling changes: what a word would look like in the other language, as a cognate."""

import numpy as np
import pandas as pd
from rapidfuzz.distance import Levenshtein

from lexweave.ragged import Array

# Letters to the left and right of the one that is rewritten. The widest window seen decides.
WINDOWS = ((0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 3), (3, 3))
MIN_SEEN = 3
_GAP = " " * 3


def respell(words: Array, kinds: Array, seeds: Array, translations: Array) -> list[str]:
    """Rewrite ASCII `words` as the `seeds` among them become their `translations`.

    `kinds` are the words' parts of speech, since endings change differently in each.
    """
    lengths = np.array([*map(len, words)]) + len(_GAP)
    letters = np.frombuffer((_GAP + _GAP.join(words) + _GAP * 2).encode(), np.uint8)
    starts = np.cumsum(lengths) - lengths + len(_GAP)
    kind = np.concatenate([[0] * len(_GAP), np.repeat(kinds % 128, lengths), [0] * len(_GAP)])
    seen = [
        (starts[seed] + place, piece)
        for seed, translation in zip(seeds.tolist(), translations, strict=True)
        for place, piece in enumerate(_pieces(words[seed], translation))
    ]
    if not seen:
        return list(words)
    places = np.array([place for place, _ in seen])
    piece_of, pieces = pd.factorize(np.array([piece for _, piece in seen], object))

    written = np.array([*map(chr, range(128)), *pieces], object)
    chosen = letters.astype(np.int64)
    for left, right in WINDOWS:
        contexts = kind.astype(np.int64) * (right > 0)
        for shift in range(-left, right + 1):
            contexts = contexts << 7 | np.roll(letters, -shift)
        known, rules = _commonest(contexts[places], piece_of)
        found = pd.Index(known).get_indexer(contexts)
        chosen[found >= 0] = 128 + rules[found[found >= 0]]
    text = "".join(written[chosen])
    return text[len(_GAP) :].split(_GAP)[: len(words)]


def _pieces(word: str, translation: str) -> list[str]:
    """What each letter of `word` turns into."""
    pieces = list(word)
    for step in list(Levenshtein.editops(word, translation))[::-1]:
        edit, place, other = step.tag, step.src_pos, step.dest_pos
        if edit == "insert":
            if place == len(word):
                pieces[-1] = pieces[-1][:1] + translation[other] + pieces[-1][1:]
            else:
                pieces[place] = translation[other] + pieces[place]
        else:
            pieces[place] = (translation[other] if edit == "replace" else "") + pieces[place][1:]
    return pieces


def _commonest(contexts: Array, pieces: Array) -> tuple[Array, Array]:
    """The contexts that are seen often enough, and the piece that each mostly, or first, has."""
    context_of, known = pd.factorize(contexts)
    width = pieces.max() + 1
    rule_of, rules = pd.factorize(context_of * width + pieces)
    ordered = rules[np.lexsort((-np.bincount(rule_of), rules // width))]
    best = ordered[np.diff(ordered // width, prepend=-1) > 0] % width
    often = np.bincount(context_of) >= MIN_SEEN
    return known[often], best[often]

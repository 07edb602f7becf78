"""Clitics that the corpus writes as part of a word, and other texts or treebanks apart from it.

An affix is taken for one if it joins many known words, and if they then get more votes for a
function word's tag than they do alone: Shona `mu-guta`, "in the city", beside `guta`.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from lexweave.ragged import Array, Ragged
from lexweave.tagging.weave.labels import FUNCTION_TAGS, by_type, shares
from lexweave.tagging.weave.variation import Example, drawn
from lexweave.text.numbered import Text

LONGEST_CLITIC, SHORTEST_HOST = 4, 3
FEWEST_HOSTS = 15
LEAST_GAIN = 0.02
"""In votes for a token."""
SPLIT = 0.25
"""The share of verses in which clitics are split off."""


def split_clitics(text: Text, wanted: Array, votes: Array, random: Generator) -> Example:
    """In some verses, each clitic becomes a word with the tag of the votes that it brings."""
    lowered = text.lowered()
    counts, means = by_type(lowered, votes)
    means = means / counts.clip(1)[:, None]
    numbers = {word: number for number, word in enumerate(lowered.vocabulary) if counts[number]}
    hosts = {word for word, n in numbers.items() if not FUNCTION_TAGS[means[n].argmax()]}
    couples = defaultdict(list)
    for word, number in numbers.items():
        for cut, affix, host in _cuts(word) if word in hosts else ():
            if host in hosts:
                couples[cut > 0, affix].append((number, numbers[host]))

    labels = {}
    for (is_prefix, affix), found in couples.items():
        joined, bare = np.array(found).T
        is_word = affix in numbers and 10 * counts[numbers[affix]] > counts[joined].sum()
        if len(found) >= FEWEST_HOSTS and not is_word:
            gain = ((means[joined] - means[bare]).mean(0) * FUNCTION_TAGS).clip(0)
            if gain.sum() >= LEAST_GAIN:
                labels[is_prefix, affix] = shares(gain[None] ** 2)[0] / 2

    # For each form, its two parts and which of them is the clitic.
    parts, clitics = np.full((len(text.vocabulary), 2), -1), np.zeros(len(text.vocabulary), int)
    forms, tags = [*text.vocabulary], np.zeros((len(text.vocabulary), wanted.shape[1]), np.float32)
    for number, form in enumerate(text.vocabulary):
        ways = _cuts(form.lower()) if form.lower() in hosts else ()
        if cuts := [(c, a) for c, a, host in ways if (c > 0, a) in labels and host in hosts]:
            cut, affix = cuts[random.integers(len(cuts))]
            parts[number], clitics[number] = (len(forms), len(forms) + 1), cut < 0
            tags[number] = labels[cut > 0, affix]
            forms += [form[:cut], form[cut:]]

    old = text.tokens.values
    split = drawn(text, SPLIT, random) & (parts[old, 0] >= 0)
    starts = np.append(0, np.cumsum(1 + split))
    tokens, wanted, first = (
        np.repeat(old, 1 + split),
        np.repeat(wanted, 1 + split, 0),
        starts[:-1][split],
    )
    tokens[first], tokens[first + 1] = parts[old[split]].T
    wanted[first + clitics[old[split]]] = tags[old[split]]
    return Text(text.ids, Ragged(tokens, starts[text.tokens.offsets]), forms), wanted


def _cuts(word: str) -> Iterator[tuple[int, str, str]]:
    """Where to cut, counted from the end if the affix is a suffix; the affix; and the rest."""
    for size in range(1, min(LONGEST_CLITIC, len(word) - SHORTEST_HOST) + 1):
        yield size, word[:size], word[size:]
        yield -size, word[-size:], word[:-size]

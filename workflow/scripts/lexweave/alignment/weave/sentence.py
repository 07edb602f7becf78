"""The pair model on one sentence: from counts to the posteriors of two HMMs, and their agreement.

The two HMMs, one for each direction, share their counts and learn from what they agree on (Liang
et al. 2006).
"""

from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.hmm import F, U, padded, posteriors, workspace
from lexweave.alignment.weave.spelling import likeness
from lexweave.alignment.weave.words import Key, Sentences
from lexweave.compiling import subroutine
from lexweave.ragged import Array

ONE = 255
"""A certain link. Counts and stored probabilities are whole numbers."""
FAINTEST = 20
"""A link is kept if one direction gives it more than this, out of `ONE`."""
COMMON = 200
"""Spelling tells nothing more about a stem that occurs so often."""


class Priors(NamedTuple):
    smoothing: float = 4.0
    empty_word: float = 0.7
    empty_floor: float = 0.05
    empty_if_new: float = 0.3
    same_sound: float = 0.5
    """Words that sound alike count as linked so many times already."""
    same_spelling: float = 2.0
    """Likewise, words that are spelt the same."""
    least_likeness: float = 0.5
    punctuation_to_word: float = 0.05
    diagonal: float = 3.0
    one_way: float = 0.15
    """The share of a link's weight that does not need both directions."""


PRIORS = Priors()


class Side(NamedTuple):
    """One edition's tokens, and the counts of their stems."""

    stems: Array
    """Two rows: the numbers of each token's short and long stem."""
    sound: Array
    punctuation: Array
    letters: Array
    frequency: Array
    linked: Array
    """Those two are by stem: its tokens, and the sum of their links."""

    @classmethod
    def of(cls, text: Sentences, stems: Array, frequency: Array, linked: Array) -> "Side":
        sound, punctuation = text.keys[Key.SOUND], text.keys[Key.PUNCTUATION]
        return cls(stems, sound, punctuation, text.letters, frequency, linked)


class Scratch(NamedTuple):
    """Room for the longest sentence."""

    tokens: Array
    """For each edition, five rows: how often the short and the long stem occur elsewhere, the
    links of the long one there, smoothing's share, and the empty word's emission."""
    counts: Array
    """For each cell, the links of its short stems elsewhere, and of its long ones."""
    found: Array
    """For each cell, the agreement and the two directions' posteriors."""
    fetched: Array
    """Three rows of 64-bit numbers, for looking counts up."""
    planes: Array
    hmm: Array

    @classmethod
    def of(cls, longest: int) -> "Scratch":
        counts, found = np.zeros((2, longest**2), F), np.zeros((3, longest**2), np.uint8)
        tokens, fetched = np.zeros((2, 5, longest), F), np.zeros((3, longest**2), U)
        return cls(tokens, counts, found, fetched, workspace(longest), workspace(longest))


@subroutine
def _smooth(tokens: Array, count: int, priors: Priors) -> None:
    """The frequencies give way to their inverses."""
    for token in range(count):
        seen = tokens[1, token]
        free = max(seen - tokens[2, token], 0) + priors.empty_floor * seen + priors.empty_if_new
        tokens[4, token] = priors.empty_word * free / (seen + 1)
        for stem in range(2):
            tokens[stem, token] = 1 / (tokens[stem, token] + priors.smoothing)
        tokens[3, token] = priors.smoothing * (tokens[0, token] + tokens[1, token]) / 2


@subroutine
def _emit(
    first: Side, second: Side, box: tuple[int, ...], size: float, priors: Priors, room: Scratch
) -> None:
    """For both directions: how much more often than by chance two words have been linked."""
    top, rows, left, columns = U(box[0]), U(box[1]), U(box[2]), U(box[3])
    tall, wide = padded(box[1]), padded(box[3])
    tokens, counts, planes = room.tokens, room.counts, room.planes
    sounds, marks, letters = second.sound, second.punctuation, second.letters
    least, gain = F(priors.least_likeness), F(priors.same_spelling / (1 - priors.least_likeness))
    same_sound, misfit = F(priors.same_sound), F(1 - priors.punctuation_to_word)
    for place in range(tall * columns):
        planes[0, place] = 0
    for place in range(wide * rows):
        planes[1, place] = 0
    for i in range(rows):
        short, long = tokens[0, 0, i] * F(size / 2), tokens[0, 1, i] * F(size / 2)
        sound, mark = first.sound[top + i], first.punctuation[top + i]
        spelling, base, cell = first.letters[top + i], tokens[0, 3, i], i * columns
        for j in range(columns if tokens[0, 0, i] * F(COMMON) > 1 else U(0)):
            alike = gain * max(likeness(spelling, letters[left + j]) - least, F(0))
            counts[0, cell + j] += alike
            counts[1, cell + j] += alike
        for j in range(columns):
            alike = same_sound * F(sound == sounds[left + j])
            strength = (counts[0, cell + j] + alike) * short * tokens[1, 0, j]
            strength += (counts[1, cell + j] + alike) * long * tokens[1, 1, j]
            fit = F(1) - misfit * F(mark != marks[left + j])
            planes[0, j * tall + i + U(1)] = (strength + base) * fit
            planes[1, i * wide + j + U(1)] = (strength + tokens[1, 3, j]) * fit


@subroutine
def _compete(cells: Array, sources: int, targets: int, diagonal: float) -> None:
    """Posteriors without an HMM: squared emissions, which sharpen sooner, near the diagonal."""
    width = padded(sources)
    for target in range(U(targets)):
        row, total = target * width + U(1), F(1e-30)
        place = (F(target) + F(0.5)) / F(targets) - F(0.5) / F(sources)
        for source in range(U(sources)):
            off = F(1) + F(diagonal) * abs(F(np.int32(source)) / F(sources) - place)
            cells[row + source] = (cells[row + source] / off) ** 2
            total += cells[row + source]
        for source in range(U(sources)):
            cells[row + source] /= total


@subroutine
def _agree(planes: Array, rows: int, columns: int, one_way: float, found: Array) -> None:
    tall, wide = padded(rows), padded(columns)
    forward, reverse = planes[2], planes[3]
    for i in range(U(rows)):
        for j in range(U(columns)):
            forward[i * U(columns) + j] = planes[0, j * tall + i + U(1)]
            reverse[i * U(columns) + j] = planes[1, i * wide + j + U(1)]
    both, either = F(ONE * (1 - one_way)), F(ONE * one_way / 2)
    for cell in range(U(rows * columns)):
        there, back = min(forward[cell], F(1)), min(reverse[cell], F(1))
        found[0, cell] = np.int32(both * np.sqrt(there * back) + either * (there + back) + F(0.3))
        found[1, cell], found[2, cell] = np.int32(F(ONE) * there), np.int32(F(ONE) * back)


@subroutine
def align_sentence(
    first: Side,
    second: Side,
    box: tuple[int, ...],
    size: float,
    jumps: Array,
    jump_counts: Array,
    counted: int,
    priors: Priors,
    room: Scratch,
) -> None:
    """From the counts in `room` to its `found`. With no `jumps`, no HMM is used.

    `box` is the sentence's start and length in each edition, and `size` the tokens of the corpus.
    So many of `jump_counts` as are `counted` get the expected jumps.
    """
    _smooth(room.tokens[0], box[1], priors)
    _smooth(room.tokens[1], box[3], priors)
    _emit(first, second, box, size, priors, room)
    for way in range(2):
        sources, targets = box[1 + 2 * way], box[3 - 2 * way]
        if len(jumps):
            empty, tally = room.tokens[1 - way, 4][:targets], jump_counts[way][:counted]
            posteriors(room.planes[way], empty, sources, jumps[way], room.hmm, tally)
        else:
            _compete(room.planes[way], sources, targets, priors.diagonal)
    _agree(room.planes, box[1], box[3], priors.one_way, room.found)

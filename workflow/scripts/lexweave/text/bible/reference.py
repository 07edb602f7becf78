"""How long each verse should be and which words it holds, going by a panel of editions."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lexweave.ragged import Array, Ragged
from lexweave.storage import store
from lexweave.storage.files import StrPath
from lexweave.text.bible.outline import Outline

PANEL_SIZE = 11
MIN_SHARE = 0.25  # an id that fewer of the panel use is one edition's own way of dividing a chapter
WORD_EDITIONS = 5  # the first few of the panel lend their words
OUTLIER = 2.5  # times the panel's usual deviation in a chapter: its words are not trusted there


@dataclass(frozen=True)
class Reference:
    verses: Array
    lengths: Array
    """1 is a verse of typical length."""
    words: Ragged
    """Stems of several editions, numbered in one sequence."""
    word_ranges: dict[str, list[int]]
    """Each of those editions' part of the sequence."""

    def places(self, verses: Array) -> Array:
        """The row of each of these verses; -1 for those that the reference lacks."""
        rows = np.minimum(self.verses.searchsorted(verses), len(self.verses) - 1)
        return np.where(self.verses[rows] == verses, rows, -1)

    def save(self, path: StrPath) -> None:
        columns = {"verse": self.verses, "length": self.lengths, "words": self.words}
        store.write(path, "reference", columns, word_ranges=self.word_ranges)

    @classmethod
    def load(cls, path: StrPath) -> "Reference":
        stored = store.read(path, "reference")
        lengths = np.array(stored.table["length"].to_pylist())
        words = stored.ragged("words")
        return cls(stored.strings("verse"), lengths, words, stored.details["word_ranges"])


def number_chapters(verses: Array) -> Array:
    """Of verses that are in order."""
    chapters = verses.astype("U5")
    return np.cumsum(np.append(False, chapters[1:] != chapters[:-1]))


def make_reference(panel: Mapping[str, Outline]) -> Reference:
    verses = np.unique(np.concatenate([outline.verses for outline in panel.values()]))
    lengths = np.stack([_log_lengths(outline, verses) for outline in panel.values()])
    chapters = number_chapters(verses)
    held = ~np.isnan(lengths)
    has_chapter = np.stack([np.bincount(chapters, row) > 0 for row in held])
    common = held.any(0) & (held.sum(0) >= MIN_SHARE * has_chapter.sum(0)[chapters])
    verses, lengths, held = verses[common], lengths[:, common], held[:, common]

    # An odd number of votes: where two editions disagree the first must decide, or each would be
    # mended towards the other.
    votes = held.sum(0)
    voting = held & (held.cumsum(0) <= votes - 1 + votes % 2)
    expected = np.nanmedian(np.where(voting, lengths, np.nan), axis=0)
    trusted = _in_step(np.abs(lengths - expected), number_chapters(verses))
    return Reference(verses, np.exp(expected), *_panel_words(panel, verses, trusted))


def _log_lengths(outline: Outline, verses: Array) -> Array:
    usable = (outline.verses != "") & ~outline.merged
    rows = verses.searchsorted(outline.verses[usable])
    letters = np.bincount(rows, outline.letters[usable], len(verses)).astype(float)
    letters[letters == 0] = np.nan
    return np.log(letters / np.median(outline.letters))


def _in_step(deviations: Array, chapters: Array) -> Array:
    """By edition and verse: whether its lengths agree with the panel's in that chapter."""
    totals = np.stack([np.bincount(chapters, np.nan_to_num(row)) for row in deviations])
    counts = np.stack([np.bincount(chapters, ~np.isnan(row)) for row in deviations])
    means = np.where(counts > 0, totals / np.maximum(counts, 1), np.nan)
    usual = np.nanquantile(means, 0.5, axis=0, method="lower")
    return np.asarray(means <= OUTLIER * usual)[:, chapters]


def _panel_words(
    panel: Mapping[str, Outline], verses: Array, trusted: Array
) -> tuple[Ragged, dict[str, list[int]]]:
    keys, ranges, start = [], {}, 0
    for (name, outline), in_step in zip(panel.items(), trusted[:WORD_EDITIONS], strict=False):
        tokens = outline.stems
        rows = np.minimum(verses.searchsorted(outline.verses), len(verses) - 1)
        usable = ((verses[rows] == outline.verses) & in_step[rows])[tokens.row_of_value]
        keys.append((rows[tokens.row_of_value] << 32 | (tokens.values + start))[usable])
        ranges[name] = [start, start := start + outline.types]
    cells = np.sort(np.concatenate(keys))
    cells = cells[np.diff(cells, prepend=-1) > 0]
    words = (cells & 0xFFFFFFFF).astype(np.int32)
    return Ragged.from_lengths(words, np.bincount(cells >> 32, minlength=len(verses))), ranges

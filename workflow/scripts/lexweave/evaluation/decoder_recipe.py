"""How the shipped decoders are made: trained on the gold sets that allow it, at corpus sizes from
five sentences up and with and without bridges, and calibrated on dev sets in other languages."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lexweave.alignment.weave.corpus import Corpus, spread
from lexweave.alignment.weave.decoder import fitting
from lexweave.alignment.weave.decoder.candidates import Candidates
from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.decoder.sources import CALIBRATION_SETS, SET_SHARES
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.fitting import Settings, fit_model
from lexweave.alignment.weave.words import Key
from lexweave.evaluation.gold_sets import GoldSet
from lexweave.links.calibration import calibration_curve
from lexweave.ragged import Array
from lexweave.text.numbered import Text

THOROUGH, SPARSE = ("alibi", "czenali"), ("aquifer-spa", "aquifer-ind")
"""The first link every word that has a translation, and the second miss many."""
CORPUS_SHARES = {
    "5": 0.4,
    "30": 0.6,
    "200": 1,
    "whole": 3,
    "large": 3,
    "bridged": 3,
    "unknown": 1.5,
}
POSSIBLE_TARGET, POSSIBLE_WEIGHT, UNSURE_WEIGHT = 0.5, 0.5, 0.15
CANDIDATES_IN_AN_EXAMPLE = 200

Similarities = Callable[[Sequence[Sequence[str]], Sequence[Sequence[str]]], Array]
"""`Encoder.similarities`"""

log = logging.getLogger(__name__)


class Recipe(NamedTuple):
    width: int
    rounds: int
    schedule: fitting.Schedule
    sentences: int
    """The most gold sentences of one set."""
    tight: float
    threshold: float
    """On the score before it is calibrated. It and `tight` were chosen on all dev sets."""


PLAIN = Recipe(32, 2, fitting.Schedule(8000, 6, 0.01, 0.1, 0.1), 1000, 0.6, 0.39)
WITH_ENCODER = Recipe(64, 3, fitting.Schedule(5000, 4, 0.008, 0.2, 0.1), 520, 0.6, 0.39)


class Judged(NamedTuple):
    """A few sentences' candidates, each with 2 if it is a sure link and 1 if a possible one."""

    gold_set: str
    corpus: str
    candidates: Candidates
    answers: Array
    linked_ends: Array
    """How many of its two tokens have any gold link."""


def make_decoder(
    sets: Mapping[str, GoldSet],
    bibles: Mapping[str, Text],
    similarities: Similarities | None,
    seed: int,
) -> Decoder:
    recipe = WITH_ENCODER if similarities else PLAIN
    assert all(sets[name].use == "training" for name in SET_SHARES)
    random = np.random.default_rng(seed)
    judged = [
        part
        for name in SET_SHARES
        for part in variants(sets[name], bibles, similarities, recipe, random)
    ]
    decoder = train(judged, recipe, seed)
    dev = [part for name in CALIBRATION_SETS for part in Judge(sets[name], similarities).whole()]
    return calibrated(decoder, dev, bool(similarities))


class Judge:
    """Aligns a gold set's sentences within some corpus, and sets the gold beside the candidates."""

    def __init__(
        self, gold_set: GoldSet, similarities: Similarities | None, most: int = 10**6
    ) -> None:
        self._set, rows = gold_set, np.array(sorted(gold_set.gold))
        self.rows = rows[spread(len(rows), most)]
        sides = gold_set.first, gold_set.second
        self.texts = [_numbered(side) for side in sides]
        self._similarities = {}
        if similarities:
            first, second = ([side[row] for row in self.rows] for side in sides)
            ends = np.cumsum([len(a) * len(b) for a, b in zip(first, second, strict=True)])
            parts = np.split(similarities(first, second), ends[:-1], 1)
            self._similarities = dict(zip(self.rows.tolist(), parts, strict=True))

    def whole(self, name: str = "whole") -> Iterator[Judged]:
        return self.within(name, self.texts, self.rows)

    def within(self, name: str, texts: Sequence[Text], rows: Array) -> Iterator[Judged]:
        """The ids of `texts` are rows of the gold set, or lie beyond them."""
        block = {str(number): text.compact() for number, text in enumerate(texts)}
        model = fit_model(
            Corpus([_renumbered(block)], dict.fromkeys(block, "spaces")),
            Settings.checked("weave-tight", cores=1),
            {},
        )
        cells = sum(len(self._set.first[row]) * len(self._set.second[row]) for row in rows)
        tokens = sum(len(self._set.first[row]) for row in rows)
        size = cells * CANDIDATES_IN_AN_EXAMPLE // (2 * tokens)
        waiting = iter(rows.tolist())
        for evidence in model.evidence(
            {n: text.within(rows) for n, text in block.items()}, cells=size
        ):
            yield self._judged(name, evidence, [next(waiting) for _ in evidence.voters])

    def _judged(self, name: str, evidence: Evidence, rows: list[int]) -> Judged:
        grid = evidence.grid
        if self._similarities:
            evidence = evidence._replace(
                similarities=np.hstack([self._similarities[r] for r in rows])
            )
        answers = np.zeros(len(grid), np.int8)
        for number, row in enumerate(rows):
            matrix, (sure, possible) = grid.matrix(answers, number), self._set.gold[row]
            for link in possible:
                matrix[link] = 1 + (link in sure)
        candidates, (first, second) = Candidates.of(evidence), grid.ends(np.flatnonzero(answers))
        marks = np.concatenate(grid.keys(Key.PUNCTUATION))[candidates.graph.tokens].all(1)
        linked = np.isin(candidates.graph.tokens, [first, grid.first.offsets[-1] + second]).sum(1)
        ends = linked * (~marks | (self._set.name in THOROUGH))
        return Judged(self._set.name, name, candidates, answers[candidates.cells], ends)


def _numbered(sentences: Sequence[Sequence[str]]) -> Text:
    return replace(Text.of(sentences), ids=np.arange(len(sentences)))


def _renumbered(block: Mapping[str, Text]) -> dict[str, Text]:
    return {name: replace(text, ids=np.arange(len(text.ids))) for name, text in block.items()}


def variants(
    gold_set: GoldSet,
    bibles: Mapping[str, Text],
    similarities: Similarities | None,
    recipe: Recipe,
    random: np.random.Generator,
) -> Iterator[Judged]:
    log.info("aligning %s", gold_set.name)
    judge, languages = Judge(gold_set, similarities, recipe.sentences), gold_set.pair.split("-")
    yield from judge.whole()
    for size, most in ((5, 300 if similarities else 100), (30, 210), (200, 600)):
        drawn = random.permutation(judge.rows)[:most]
        for start in range(0, len(drawn) - size + 1 if len(judge.rows) > 1.5 * size else 0, size):
            rows = np.sort(drawn[start : start + size])
            yield from judge.within(str(size), [text.take(rows) for text in judge.texts], rows)
    by_language = {name.partition("-")[0]: text for name, text in bibles.items()}
    if gold_set.ids:
        others = [text for language, text in by_language.items() if language not in languages]
        for count in (len(others), 2):
            bridges = [
                others[n].within(np.array(gold_set.ids))
                for n in random.permutation(len(others))[:count]
            ]
            bridges = [replace(text, ids=judge.texts[0].ids) for text in bridges]
            yield from judge.within("bridged", [*judge.texts, *bridges], judge.rows)
    elif by_language.keys() >= set(languages):
        verses = np.intersect1d(by_language[languages[0]].ids, by_language[languages[1]].ids)
        sides = zip((gold_set.first, gold_set.second), languages, strict=True)
        texts = [
            _numbered([*side, *by_language[n].within(verses).sentences()]) for side, n in sides
        ]
        yield from judge.within("large", texts, judge.rows)
    if similarities and gold_set.name in (*THOROUGH, "aquifer-eng"):
        unknown = replace(gold_set, second=enciphered(gold_set.second, random))
        yield from Judge(unknown, similarities, recipe.sentences // 2).whole("unknown")


def enciphered(sentences: Sequence[Sequence[str]], random: np.random.Generator) -> list[list[str]]:
    """A language that no encoder knows: vowels and consonants are exchanged among themselves."""
    groups = "aeiou", "bcdfghjklmnprstvz"
    table = str.maketrans(
        "".join(groups), "".join(c for g in groups for c in random.permutation([*g]))
    )
    return [[word.lower().translate(table) for word in sentence] for sentence in sentences]


def train(judged: Sequence[Judged], recipe: Recipe, seed: int) -> Decoder:
    judged = [part for part in judged if len(part.answers)]
    counts = Counter((part.gold_set, part.corpus) for part in judged)
    totals = {name: sum(CORPUS_SHARES[c] for n, c in counts if n == name) for name in SET_SHARES}
    examples, chances = [], []
    for name, corpus, candidates, answers, linked_ends in judged:
        targets = np.array([0, POSSIBLE_TARGET, 1], np.float32)[answers]
        weights = np.array([1, POSSIBLE_WEIGHT, 1], np.float32)[answers]
        if name not in THOROUGH:
            weights *= np.array([0, UNSURE_WEIGHT if name in SPARSE else 1, 1])[linked_ends]
        examples.append(fitting.Example(candidates, targets, weights))
        chances.append(
            SET_SHARES[name] * CORPUS_SHARES[corpus] / totals[name] / counts[name, corpus]
        )
    start = fitting.first_weights(
        judged[0].candidates.features.shape[1], recipe.width, recipe.rounds, seed
    )
    choices = {
        "tight": [recipe.tight],
        "threshold": [recipe.threshold],
        "calibration": [[0, 1]] * 2,
    }
    return Decoder(
        fitting.fit(start, examples, np.array(chances), recipe.schedule, seed)
        | {name: np.array(value, np.float32) for name, value in choices.items()}
    )


def calibrated(decoder: Decoder, dev: Sequence[Judged], both_orders: bool) -> Decoder:
    """From each score to the share of such candidates that are links."""
    scores = np.concatenate([decoder.calibrated(part.candidates, both_orders) for part in dev])
    curve = calibration_curve(scores, np.concatenate([part.answers > 0 for part in dev]))
    threshold = np.interp(decoder.weights["threshold"], *curve).astype(np.float32)
    return Decoder({**decoder.weights, "calibration": curve, "threshold": threshold})

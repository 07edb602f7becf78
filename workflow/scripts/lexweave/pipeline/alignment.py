"""The pairs that a run aligns and scores, and the eflomal runs that they need."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..alignment.methods import METHODS, Method, method_names
from ..alignment.schedule import (
    EFLOMAL_DEFAULTS,
    Pair,
    eflomal_settings,
    schedule_pairs,
    share_testament,
)
from ..errors import UserError
from .corpus import CorpusPlan
from .sources import Files, Sources


@dataclass(frozen=True)
class Request:
    """A pair of editions that the config asks for."""

    editions: Pair
    label: str
    gold: Files | None
    train: Files | None
    """Gold to learn from."""
    texts: dict[str, Files]
    """By edition, the verses that the gold links index, if those are not the edition's own."""
    versification: str
    """That of `texts`."""
    sample: int
    """How many of the gold's verses are scored; 0 for all."""
    dev_verses: int
    """So many of its first verses have served for choosing settings."""
    reading: tuple[int | None, bool]
    """The number of the gold's first token, if it is stated, and whether the gold is reversed."""
    note: str
    """For the table. It says why the gold cannot be used, if it cannot."""


class AlignmentPlan:
    def __init__(self, settings: Mapping[str, Any], corpus: CorpusPlan, sources: Sources) -> None:
        self._eflomal = settings["eflomal"]
        self.requests: dict[str, Request] = {}
        for pair in settings["pairs"]:
            corpus.check_names(pair["editions"], "alignment.pairs")
            if (name := "__".join(pair["editions"])) in self.requests:
                raise UserError(f"alignment.pairs: {name} is listed twice")
            if settings["verses"] == "gold" and not pair.keys() & {"gold", "gold_texts"}:
                raise UserError(
                    f"alignment.pairs: {name} has no gold; set `verses: all` to align it"
                )
            self.requests[name] = _request(pair, corpus, sources)
        if pivot := settings["pivot"]:
            corpus.check_names([pivot], "alignment.pivot")
            if settings["verses"] == "gold":
                raise UserError("alignment.pivot: its pairs have no gold; set `verses: all`")
            for other, row in corpus.editions.items():
                held = {row["testaments"], corpus.editions[pivot]["testaments"]}
                if other != pivot and share_testament(*held):
                    request = _request({"editions": [pivot, other]}, corpus, sources)
                    self.requests.setdefault(f"{pivot}__{other}", request)
        requested = [request.editions for request in self.requests.values()]
        requested_editions = {edition for pair in requested for edition in pair}
        self.line_for_line: bool = settings["ids"] == "own" or not corpus.bible
        """Whether text files are line for line with the first edition's."""
        _check_gold_texts(settings["pairs"])
        if self.line_for_line and any("gold_texts" in pair for pair in settings["pairs"]):
            raise UserError("alignment.pairs: gold_texts needs Bibles, and `ids: canonical`")

        corpus.check_names(settings["hubs"], "alignment.hubs")
        hubs = settings["hubs"] or requested_editions
        self.central_editions = sorted({*requested_editions, *hubs})
        every_pair = settings["schedule"] == "all"
        testaments = {name: row["testaments"] for name, row in corpus.editions.items()}
        self.pairs = schedule_pairs(testaments, None if every_pair else hubs, requested)
        self.requested = {tuple(sorted(pair)) for pair in requested}
        if apart := self.requested - set(self.pairs):
            raise UserError(f"alignment.pairs: {' and '.join(min(apart))} share no testament")

        self.aligned = [
            name
            for name, request in self.requests.items()
            if settings["verses"] == "all" or request.gold
        ]
        methods = [METHODS[name] for name in settings["methods"]]
        if all(self.feed_is_stock(*pair) for pair in self.requested):
            methods = _without_repeats(methods)
        self.methods = [method.name for method in methods]
        self.baselines = [method.name for method in methods if method.family != "weave"]
        for method in self.methods:
            if self.requests and not any(method in self.methods_of(name) for name in self.requests):
                raise UserError(
                    f"alignment.methods: no pair has gold from which {method} can learn"
                )

    def teachers(self, pair: str) -> list[str]:
        """The pairs of other editions that have gold to learn from."""
        editions = set(self.requests[pair].editions)
        return [n for n, r in self.requests.items() if r.train and set(r.editions) != editions]

    def methods_of(self, pair: str) -> list[str]:
        """Those that the pair has gold for. Gold given under `train` is always learnt from."""
        listed = dict.fromkeys([*self.methods, *method_names(_learns_from_all_training_gold)])
        return [name for name in listed if self._has_gold_for(pair, METHODS[name])]

    def _has_gold_for(self, pair: str, method: Method) -> bool:
        request = self.requests[pair]
        if method.learns_from == "other-pairs":
            return bool(self.teachers(pair))
        return bool(
            not method.learns_from or request.train or (method.gold_verses and request.gold)
        )

    def is_scored(self, pair: str, method: str) -> bool:
        """Not if it has learnt from the very file that is the pair's gold."""
        request = self.requests[pair]
        return not _learns_from_all_training_gold(METHODS[method]) or request.train != request.gold

    def labels(self, pair: str, name: str) -> dict[str, str]:
        """In the table, the methods that learn from the user's gold differ only in `gold_used`."""
        method = METHODS[name]
        if method.learns_from:
            name = "weave-cv" if method.gold_verses and not self.requests[pair].train else "weave"
        return {"method": name, "gold_used": method.gold_used}

    def eflomal(self, run: str, first: str, second: str) -> dict[str, Any]:
        return eflomal_settings(self._eflomal, run, (first, second) in self.requested)

    def feed_is_stock(self, first: str, second: str) -> bool:
        return self.eflomal("feed", first, second) == EFLOMAL_DEFAULTS

    def replacing(self, edition: str) -> list[Request]:
        return [request for request in self.requests.values() if edition in request.texts]


def _learns_from_all_training_gold(method: Method) -> bool:
    return method.learns_from == "same-pair" and not method.gold_verses


def _without_repeats(methods: list[Method]) -> list[Method]:
    """Where the runs that feed the graphs have eflomal's defaults, their rows say nothing new."""
    stock = {method.heuristic for method in methods if method.eflomal_run == "stock"}
    return [
        method
        for method in methods
        if not (method.family == "eflomal" and method.eflomal_run == "feed")
        or method.heuristic not in stock
    ]


def _check_gold_texts(pairs: Iterable[Mapping[str, Any]]) -> None:
    """An edition has one text, so every gold set must index the same."""
    indexed: dict[str, str | None] = {}
    for pair in pairs:
        if pair.keys() & {"gold", "train", "gold_texts"}:
            texts = pair.get("gold_texts", (None, None))
            for edition, text in zip(pair["editions"], texts, strict=True):
                if indexed.setdefault(edition, text) != text:
                    raise UserError(
                        f"alignment.pairs: two pairs differ in their gold_texts for {edition}; "
                        "list that edition twice, under two names"
                    )


def _request(pair: Mapping[str, Any], corpus: CorpusPlan, sources: Sources) -> Request:
    first, second = pair["editions"]
    label = "-".join(corpus.editions[edition]["language"] for edition in (first, second))
    named = dict(zip((first, second), pair.get("gold_texts", ()), strict=False))
    texts = {edition: sources.locate(path) for edition, path in named.items()}
    missing = [sources.shown(named[edition]) for edition in texts if not texts[edition].paths]
    gold, train = (
        sources.require(pair[key], f"{key} for {label}") if key in pair else None
        for key in ("gold", "train")
    )
    unscored = f"not scored: the gold indexes {' and '.join(missing)}, not found; see docs/data.md"
    return Request(
        editions=(first, second),
        label=pair.get("label", label),
        gold=None if missing else gold,
        train=None if missing else train,
        texts={} if missing else texts,
        versification=pair.get("gold_versification", "eng"),
        sample=pair.get("gold_sample", 0),
        dev_verses=pair.get("dev_verses", 0),
        reading=(pair.get("gold_base"), pair.get("gold_reversed", False)),
        note=unscored if missing else pair.get("note", "" if gold else "not scored: no gold"),
    )

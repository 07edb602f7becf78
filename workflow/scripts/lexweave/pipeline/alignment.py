"""The pairs that a run aligns and scores, and the eflomal runs that they need."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..errors import UserError
from .corpus import CorpusPlan
from .schedule import Pair, schedule_pairs, share_testament
from .sources import Files, Sources

STOCK_EFLOMAL = {"stem_letters": 0, "samplers": 3, "effort": 1.0}
LEARNED = {
    "weave-other-pair": "other-pair",
    "weave-100-verses": "100-verses",
    "weave-gold": "train-split",
}
"""The methods that learn from gold, with their mark in the table."""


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
        self.own_ids: bool = settings["ids"] == "own" or not corpus.bible
        """Whether text files are line for line with the first edition's."""
        _check_gold_texts(settings["pairs"])
        if self.own_ids and any("gold_texts" in pair for pair in settings["pairs"]):
            raise UserError("alignment.pairs: gold_texts needs Bibles, and `ids: canonical`")

        corpus.check_names(settings["hubs"], "alignment.hubs")
        hubs = settings["hubs"] or requested_editions
        self.central_editions = sorted({*requested_editions, *hubs})
        every_pair = settings["schedule"] == "all"
        testaments = {name: row["testaments"] for name, row in corpus.editions.items()}
        self.pairs = schedule_pairs(testaments, None if every_pair else hubs, requested)
        self._requested = {tuple(sorted(pair)) for pair in requested}
        if apart := self._requested - set(self.pairs):
            raise UserError(f"alignment.pairs: {' and '.join(min(apart))} share no testament")

        self.aligned = [
            name
            for name, request in self.requests.items()
            if settings["verses"] == "all" or request.gold
        ]
        one_run = all(self.feed_is_stock(*pair) for pair in self._requested)
        self.methods: list[str] = [
            method
            for method in settings["methods"]
            if not (one_run and method.replace("-feed", "") in set(settings["methods"]) - {method})
        ]
        self.baselines = [method for method in self.methods if not method.startswith("weave")]
        for method in LEARNED.keys() & self.methods:
            if self.requests and not any(method in self.methods_of(name) for name in self.requests):
                raise UserError(
                    f"alignment.methods: no pair has gold from which {method} can learn"
                )

    def teachers(self, pair: str) -> list[str]:
        """The pairs of other editions that have gold to learn from."""
        own = set(self.requests[pair].editions)
        return [name for name, r in self.requests.items() if r.train and set(r.editions) != own]

    def methods_of(self, pair: str) -> list[str]:
        """Those that the pair has gold for. Gold given under `train` is always learnt from."""
        request = self.requests[pair]
        possible = {
            "weave-other-pair": self.teachers(pair),
            "weave-100-verses": request.train or request.gold,
            "weave-gold": request.train,
        }
        return [m for m in dict.fromkeys([*self.methods, "weave-gold"]) if possible.get(m, True)]

    def is_scored(self, pair: str, method: str) -> bool:
        """Not if it has learnt from the very file that is the pair's gold."""
        return method != "weave-gold" or self.requests[pair].train != self.requests[pair].gold

    def labels(self, pair: str, method: str) -> dict[str, str]:
        if method not in LEARNED:
            return {"method": method, "gold_used": "none"}
        in_folds = method == "weave-100-verses" and not self.requests[pair].train
        return {"method": "weave-cv" if in_folds else "weave", "gold_used": LEARNED[method]}

    def eflomal(self, run: str, first: str, second: str) -> dict[str, Any]:
        """The settings of the `stock` run of a pair, or of the run that `feed`s the graph."""
        if run == "stock":
            return STOCK_EFLOMAL
        effort = self._eflomal["requested" if (first, second) in self._requested else "bridges"]
        return {"stem_letters": self._eflomal["stem_letters"], **effort}

    def feed_is_stock(self, first: str, second: str) -> bool:
        return self.eflomal("feed", first, second) == STOCK_EFLOMAL

    def replacing(self, edition: str) -> list[Request]:
        return [request for request in self.requests.values() if edition in request.texts]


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

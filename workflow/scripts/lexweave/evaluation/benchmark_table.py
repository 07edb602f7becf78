"""The rows of the benchmark's table: lexweave beside its peers, and published figures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from lexweave.evaluation.benchmark_trials import Outcome, load_test_set
from lexweave.evaluation.gold_sets import XLWA_LANGUAGES
from lexweave.links import metrics
from lexweave.ragged import Array
from lexweave.storage.files import StrPath

COLUMNS = [
    *("set", "pair", "method", "gold_used", "precision", "recall", "f1", "aer"),
    *("aer_low", "aer_high", "f1_low", "f1_high", "sentences", "scored", "cpu_seconds", "source"),
]
MEAN = "mean"


class _Scored(NamedTuple):
    set: str
    pair: str
    method: str
    gold_used: str
    rates: Array
    draws: Array
    """The rates under the bootstrap."""
    sentences: int
    scored: int
    cpu_seconds: float

    def row(self) -> dict[str, Any]:
        rates = dict(zip(metrics.Metrics._fields, self.rates, strict=True))
        for name in ("aer", "f1"):
            rates[f"{name}_low"], rates[f"{name}_high"] = metrics.interval(self.draws, name)
        return (
            {name: value for name, value in self._asdict().items() if name in COLUMNS}
            | {name: f"{rate:.4f}" for name, rate in rates.items()}
            | {"cpu_seconds": f"{self.cpu_seconds:.1f}", "source": "measured"}
        )


def benchmark_rows(
    data_dir: StrPath,
    trials: Iterable[tuple[Mapping[str, Any], StrPath]],
    published: Iterable[Mapping[str, str]],
) -> list[dict[str, Any]]:
    """Each trial comes with its stored outcome. A published AER's subject is `set pair`."""
    scored = list(_scored(data_dir, trials))
    groups: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for found in [*_means(scored), *scored]:
        groups[f"{found.set} {found.pair}"].append(found.row())
    for figure in published:
        if rows := groups.get(figure["subject"]):
            rows.append(
                {key: rows[0][key] for key in ("set", "pair")}
                | {"method": f"{figure['method']} (published)", "aer": figure["value"]}
                | {"source": figure["source"]}
            )
    return [row for rows in groups.values() for row in rows]


def _scored(
    data_dir: StrPath, trials: Iterable[tuple[Mapping[str, Any], StrPath]]
) -> Iterator[_Scored]:
    load = cache(load_test_set)
    for trial, path in trials:
        text, outcome = load(data_dir, trial["gold_set"]), Outcome.load(path)
        rows = sorted(text.gold)[trial["held_back"] :]
        name = trial["gold_set"].partition("-")[0] + f"-{len(rows)}" * bool(trial["held_back"])
        for method, links in outcome.links.items():
            counts = metrics.count((list(links[row]), *text.gold[row]) for row in rows)
            yield _Scored(
                name,
                text.pair,
                method + f"-{trial['batch']}-sentences" * bool(trial["batch"]),
                trial["gold_used"],
                np.array(metrics.from_counts(counts)),
                # Every method of a set gets the same draws, and each set its own.
                metrics.resampled(counts, seed=int.from_bytes(text.name.encode())),
                outcome.sentences,
                len(rows),
                outcome.cpu_seconds,
            )


def _means(scored: Sequence[_Scored]) -> Iterator[_Scored]:
    """Over all pairs of XL-WA, as its published figures are. `scored` and the time are totals."""
    pairs = defaultdict(list)
    for found in scored:
        if found.set == "xlwa":
            pairs[found.method, found.gold_used].append(found)
    for rows in pairs.values():
        if len(rows) == len(XLWA_LANGUAGES):
            yield rows[0]._replace(
                pair=MEAN,
                rates=np.mean([row.rates for row in rows], 0),
                draws=np.mean([row.draws for row in rows], 0),
                sentences=round(sum(row.sentences for row in rows) / len(rows)),
                scored=sum(row.scored for row in rows),
                cpu_seconds=sum(row.cpu_seconds for row in rows),
            )

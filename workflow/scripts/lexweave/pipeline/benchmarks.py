"""The benchmark's jobs: which aligner runs on which gold set, and what it is given."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..alignment.methods import METHODS, method_names
from ..errors import UserError
from ..suggestions import unknown
from .sources import Files, Sources

PEERS = ("eflomal", "fast_align", "simalign")
TAUGHT_METHODS = ("weave", "weave-encoder")
TAUGHT_SENTENCES = 100
FEW_SENTENCES = 5
ALL_PAIRS = 2_000_000


class Trial(NamedTuple):
    """One job. A peer's gives a row for each of its variants."""

    gold_set: str
    """As the table of downloads names it, such as `xlwa-es`."""
    method: str
    gold_used: str = "none"
    training_pairs: int = 0
    """Those of Hansards that are added to the text."""
    held_back: int = 0
    """So many of the first gold sentences are not scored."""
    taught_by: str = ""
    """`dev` for the set's dev split, or `held-back`."""
    batch: int = 0
    """If not 0, the aligner sees nothing but so many gold sentences at a time."""

    @property
    def name(self) -> str:
        details = [
            (self.training_pairs, f"{self.training_pairs}-pairs"),
            (self.held_back, f"less-{self.held_back}"),
            (self.taught_by, f"taught-by-{self.taught_by}"),
            (self.batch, f"{self.batch}-at-a-time"),
        ]
        return ".".join([f"{self.gold_set}/{self.method}", *(text for on, text in details if on)])


class BenchmarkPlan:
    def __init__(self, settings: Mapping[str, Any], sources: Sources) -> None:
        known = [*PEERS, *method_names(lambda row: row.family == "weave" and not row.learns_from)]
        for method in settings["methods"]:
            if method not in known:
                raise UserError(f"benchmarks.methods: {unknown('method', method, known)}")
        self.files: dict[str, Files] = {name: sources.source(name) for name in settings["sets"]}
        self.spans: list[str] = settings["spans"]
        self.entities = sources.source("europarl-entities") if self.spans else Files([], {})
        self.tagging: Mapping[str, Mapping[str, str]] = settings["tagging"]
        self.train_splits = {
            edition: [sources.require(row["train"], f"the train split of {edition}")]
            for edition, row in self.tagging.items()
            if "train" in row
        }
        self.trials = {
            trial.name: trial
            for gold_set in settings["sets"]
            for method in settings["methods"]
            for trial in _trials(gold_set, method, settings)
        }


def _trials(gold_set: str, method: str, settings: Mapping[str, Any]) -> Iterator[Trial]:
    hansards, xlwa = gold_set == "hansards", gold_set.startswith("xlwa")
    gold_used = "none" if method in PEERS else METHODS[method].gold_used
    plain = Trial(gold_set, method, gold_used, settings["hansards_pairs"] if hansards else 0)
    yield plain
    if hansards and method == "weave" and settings["whole_hansards"]:
        yield plain._replace(training_pairs=ALL_PAIRS)
    if method in TAUGHT_METHODS and settings["taught"]:
        if xlwa:
            yield plain._replace(gold_used="dev-split", taught_by="dev")
        elif hansards:
            yield (rest := plain._replace(held_back=TAUGHT_SENTENCES))
            yield rest._replace(gold_used=f"{TAUGHT_SENTENCES}-sentences", taught_by="held-back")
    if xlwa and method not in PEERS and METHODS[method].encoder:
        yield plain._replace(batch=FEW_SENTENCES)

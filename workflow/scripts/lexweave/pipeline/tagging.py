"""The languages that tags are projected from and to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..alignment.methods import PROJECTIONS
from ..errors import UserError
from .alignment import AlignmentPlan
from .corpus import CorpusPlan
from .sources import Files, Sources


@dataclass(frozen=True)
class SourcePlan:
    train: list[Files]
    test: list[Files]
    pretrained: str
    weight: float


@dataclass(frozen=True)
class TargetPlan:
    language: str
    sources: list[str]
    test: list[Files]
    methods: list[str]
    note: str

    def sources_of(self, method: str) -> list[str]:
        return self.sources[:1] if PROJECTIONS[method].first_source_only else self.sources


class TaggingPlan:
    def __init__(
        self,
        settings: Mapping[str, Any],
        corpus: CorpusPlan,
        alignment: AlignmentPlan,
        sources: Sources,
    ) -> None:
        def treebanks(entry: Mapping[str, Any], key: str) -> list[Files]:
            purpose = f"a treebank for {entry['edition']}"
            return [sources.require(path, purpose) for path in entry.get(key, ())]

        for key in ("sources", "targets"):
            names = [entry["edition"] for entry in settings[key]]
            corpus.check_names(names, f"tagging.{key}")
            if twice := [name for name in names if names.count(name) > 1]:
                raise UserError(f"tagging.{key}: {twice[0]} is listed twice")
        self.languages = {name: row["language"] for name, row in corpus.editions.items()}

        self.sources: dict[str, SourcePlan] = {}
        for entry in settings["sources"]:
            train, test = treebanks(entry, "train"), treebanks(entry, "test")
            if not (train or entry.get("pretrained")):
                raise UserError(f"tagging.sources: {entry['edition']} has nothing under `train`")
            held_out = {path for files in test for path in files.paths}
            if both := held_out & {path for files in train for path in files.paths}:
                raise UserError(f"tagging.sources: {min(both)} is under both `train` and `test`")
            pretrained, weight = entry.get("pretrained", ""), entry.get("weight", 1)
            self.sources[entry["edition"]] = SourcePlan(train, test, pretrained, weight)

        self.targets: dict[str, TargetPlan] = {}
        for entry in settings["targets"]:
            name, methods = entry["edition"], entry.get("methods", ["weave"])
            language = self.languages[name]
            # Tags of its own language would be gold.
            others = [other for other in self.sources if self.languages[other] != language]
            if not others:
                raise UserError(f"tagging.targets: {name} has no source in another language")
            on_graphs = any(PROJECTIONS[method].aligner.on_graphs for method in methods)
            if on_graphs and not alignment.requests:
                raise UserError(f"tagging.targets: the GNN for {name} needs alignment.pairs")
            test, note = treebanks(entry, "test"), entry.get("note", "")
            self.targets[name] = TargetPlan(language, others, test, methods, note)

    def label(self, target: str, method: str) -> str:
        first = self.languages[self.targets[target].sources[0]]
        row = PROJECTIONS[method]
        return f"{row.aligner.name}-{first}" if row.first_source_only else method

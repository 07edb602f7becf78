"""The dictionaries that a run infers, and the files that they come from."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from ..alignment.schedule import Pair
from ..errors import UserError
from ..suggestions import unknown
from .corpus import CorpusPlan
from .sources import Files, Sources

DEFAULT_GRAPH = "own"
Setting = tuple[Mapping[str, Any], Files]


@dataclass(frozen=True)
class TaskPlan:
    graph: str
    pair: list[str]
    methods: list[str]
    gold: list[Setting]
    ablate: bool
    note: str

    @property
    def jobs(self) -> list[str]:
        """The files of scored pairs that its methods need; one job makes all of weave's kinds."""
        jobs = [method.removesuffix("-direct") for method in self.methods]
        return list(dict.fromkeys(jobs + ["weave"] * self.ablate))


class TranslationPlan:
    def __init__(self, settings: Mapping[str, Any], corpus: CorpusPlan, sources: Sources) -> None:
        self.graphs: dict[str, list[Setting]] = {}
        for entry in settings["dictionaries"]:
            files = sources.require(entry["path"], "translation.dictionaries")
            self.graphs.setdefault(entry.get("graph", DEFAULT_GRAPH), []).append((entry, files))
        if self.graphs and not settings["tasks"]:
            raise UserError("translation.tasks is empty; name a pair, as in `- pair: [eng, fra]`")

        corpus.check_names(settings["editions"], "translation.editions")
        self.editions = {name: corpus.editions[name]["language"] for name in settings["editions"]}
        self.edition_pairs: list[Pair] = list(combinations(sorted(self.editions), 2))
        self.texts = [
            {
                key: sources.require(path, "translation.texts")
                for key, path in text.get("lines", text).items()
            }
            for text in settings["texts"]
        ]
        self.has_texts = bool(self.editions or self.texts)

        self.tasks: dict[str, TaskPlan] = {}
        for task in settings["tasks"]:
            plan = TaskPlan(
                self._graph(task.get("graph", ""), "translation.tasks"),
                task["pair"],
                task.get("methods", ["otic", "weave"]),
                [(gold, sources.require(gold["path"], "gold")) for gold in task.get("gold", ())],
                task.get("ablate", False),
                task.get("note", ""),
            )
            if self.tasks.setdefault(_name(plan.graph, plan.pair), plan) is not plan:
                raise UserError(f"translation.tasks: {'-'.join(plan.pair)} is listed twice")
            if "weave-direct" in plan.methods and not self.has_texts:
                raise UserError("weave-direct needs translation.editions or translation.texts")
        self.listed = list(self.tasks)
        self.paper = self._plan_nuig(settings)
        """The task of Tables 1 and 3, if the NUIG system is to run."""

    def _graph(self, name: str, setting: str) -> str:
        if not name and len(self.graphs) != 1:
            problem = "say which `graph`" if self.graphs else "translation.dictionaries is empty"
            raise UserError(f"{setting}: {problem}")
        if name and name not in self.graphs:
            raise UserError(f"{setting}: {unknown('graph', name, self.graphs)}")
        return name or next(iter(self.graphs))

    def _plan_nuig(self, settings: Mapping[str, Any]) -> str:
        """Adds the tasks that its classifiers learn from, if the config does not list them."""
        pair = settings["nuig"]["pair"]
        using = [task for task in self.tasks.values() if "nuig" in task.methods]
        if not pair and not using:
            return ""
        if not (pair and self.has_texts and settings["nmt"]["languages"]):
            raise UserError(
                "the NUIG system needs translation.nuig.pair, translation.nmt.languages, "
                "and translation.editions or translation.texts"
            )
        if any(set(task.pair) == set(pair) for task in using):
            raise UserError("nuig learns from translation.nuig.pair, so it cannot infer that pair")
        graph = self._graph(settings["nuig"]["graph"], "translation.nuig")
        self._nuig_pair = pair
        for name in (graph, *(task.graph for task in using)):
            self.tasks.setdefault(_name(name, pair), TaskPlan(name, pair, [], [], False, ""))
        return _name(graph, pair)

    def teacher(self, task: str) -> str:
        """The task from which `nuig` learns for this one."""
        return _name(self.tasks[task].graph, self._nuig_pair)


def _name(graph: str, pair: list[str]) -> str:
    return f"{graph}.{pair[0]}-{pair[1]}"

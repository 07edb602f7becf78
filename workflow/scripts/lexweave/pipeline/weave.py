"""weave's bridges, and the pair models that a pair of editions needs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..alignment.methods import METHODS
from ..alignment.schedule import Pair, schedule_pairs, share_testament
from .corpus import CorpusPlan


class WeavePlan:
    def __init__(self, settings: Mapping[str, Any], corpus: CorpusPlan) -> None:
        """`settings` are those of `alignment`."""
        self._testaments = {name: row["testaments"] for name, row in corpus.editions.items()}
        bridges = settings["weave"]["bridges"]
        ranked = list(dict.fromkeys([*corpus.panel, *corpus.editions]))
        if settings["schedule"] == "all":
            bridges = ranked
        elif isinstance(bridges, int):
            bridges = ranked[:bridges]
        corpus.check_names(bridges, "alignment.weave.bridges")
        self.bridges: list[str] = bridges
        encoder = settings["weave"]["encoder"]
        self.encoder: str = (
            str(Path(encoder).resolve()) if encoder and Path(encoder).is_dir() else encoder
        )

    def bridges_of(self, pair: Pair, method: str = "weave") -> list[str]:
        """Those that share a testament with both editions."""
        held = {self._testaments[edition] for edition in pair}
        return [
            bridge
            for bridge in self.bridges
            if bridge not in pair
            and share_testament(*held, self._testaments[bridge])
            and METHODS[method].bridges
        ]

    def pairs(self, pair: Pair, method: str = "weave") -> list[Pair]:
        """The pair itself and each of its editions with each bridge, each in alphabetical order."""
        bridged = [
            (edition, bridge) for bridge in self.bridges_of(pair, method) for edition in pair
        ]
        return [(min(ends), max(ends)) for ends in (pair, *bridged)]

    def all_pairs(self) -> list[Pair]:
        """Every edition with every bridge."""
        return schedule_pairs(self._testaments, self.bridges or None, ())

"""The editions of a run, and the files that each needs."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..alignment.schedule import share_testament
from ..errors import UserError
from ..suggestions import unknown
from .sources import DATA, Files, Sources, find
from .validation import read_table

VREF = f"{DATA}davidbaines/ebible_data/metadata/vref.txt"
PANEL_SIZE = 11
TOKENISED = ("conllu-sentences", "helfi", "pbc", "wpt")
ANY_TEXT = ("conllu-sentences", "keyed", "lines", "pairs", "table", "tmx", "wpt")
"""The formats that are no Bible unless a versification is stated."""


class CorpusPlan:
    def __init__(self, settings: Mapping[str, Any], sources: Sources) -> None:
        self._sources = sources
        self._table = find(settings["editions"])
        if settings["editions"] and not self._table.is_file():
            raise UserError(f"there is no file {self._table} (corpus.editions)")
        self.editions: dict[str, dict[str, str]] = {}
        for row in read_table(self._table, "editions") if settings["editions"] else ():
            if row["edition"] in self.editions:
                raise UserError(f"{self._table} lists the edition {row['edition']} twice")
            self.editions[row["edition"]] = {
                "language": row["edition"],
                "versification": "none" if row["format"] in ANY_TEXT else "eng",
                "tokeniser": "spaces" if row["format"] in TOKENISED else "words",
                "testaments": "both",
                "column": row["edition"] if row["format"] in ("table", "tmx") else "",
            } | row
            if row["format"] == "pairs" and row.get("column") not in ("1", "2"):
                raise UserError(f"{self._table}: the `column` of {row['edition']} must be 1 or 2")
            if not share_testament(
                self.editions[row["edition"]]["testaments"], settings["testament"]
            ):
                del self.editions[row["edition"]]
        if settings["editions"] and len(self.editions) < 2:
            raise UserError(f"{self._table} must list at least two editions")
        self.bible = settings["check"] and all(
            row["versification"] != "none" for row in self.editions.values()
        )
        """Whether verses are matched by their text, and not just by their ids."""
        if not self.bible and settings["testament"] != "both":
            raise UserError("corpus.testament needs Bibles, each with a versification")
        self.panel: list[str] = settings["reference_editions"] or [*self.editions][:PANEL_SIZE]
        self.check_names(self.panel, "corpus.reference_editions")
        self.texts = {
            name: sources.require_all(row["path"], f"the edition {name}", self._table.parent)
            for name, row in self.editions.items()
        }

    def check_names(self, names: Iterable[str], setting: str) -> None:
        for name in names:
            if not self.editions:
                raise UserError(f"{setting} names {name}, but corpus.editions is not set")
            if name not in self.editions:
                raise UserError(f"{setting}: {unknown('edition', name, self.editions)}")

    def vref(self, edition: str) -> Files:
        row = self.editions[edition]
        if not row["format"].startswith("ebible"):
            return Files([], {})
        beside = str(Path(self.texts[edition].paths[0]).absolute().with_name("vref.txt"))
        path = row.get("vref", beside if row["format"] == "ebible" else VREF)
        return self._sources.require(path, "eBible's verse list", self._table.parent)

    def source(self, edition: str) -> dict[str, Any]:
        """The arguments with which its lines are read."""
        row = self.editions[edition]
        return {
            "text_format": row["format"],
            "paths": self.texts[edition].paths,
            "vref": "".join(self.vref(edition).paths),
            "column": row["column"],
        }

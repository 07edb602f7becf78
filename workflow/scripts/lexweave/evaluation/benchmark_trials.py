"""What the benchmark's jobs share: the sentences that they get, and the links that they store."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from lexweave.evaluation.gold_sets import GOLD_SETS, GoldSet, load_gold_set
from lexweave.links.formats.pharaoh import LinkParser
from lexweave.links.gold import Link
from lexweave.storage.files import StrPath, read_text, write_text

LinksByRow = Mapping[int, Iterable[Link]]


class Outcome(NamedTuple):
    links: Mapping[str, LinksByRow]
    """By method, those of the gold sentences."""
    sentences: int
    """How many pairs the aligner saw together."""
    cpu_seconds: float
    """To learn and to align, without loading a pretrained model or compiling code."""

    def save(self, path: StrPath) -> None:
        links = {
            method: {row: " ".join(f"{i}-{j}" for i, j in sorted(rows[row])) for row in rows}
            for method, rows in self.links.items()
        }
        write_text(path, json.dumps(self._asdict() | {"links": links}, indent=1) + "\n")

    @classmethod
    def load(cls, path: StrPath) -> "Outcome":
        stored: dict[str, Any] = json.loads(read_text(path))
        parser = LinkParser()
        links = {
            method: {int(row): parser.parse(text)[1] for row, text in rows.items()}
            for method, rows in stored["links"].items()
        }
        return cls(links, stored["sentences"], stored["cpu_seconds"])


def load_test_set(data_dir: StrPath, name: str, training_pairs: int = 0) -> GoldSet:
    return load_gold_set(data_dir, name if name in GOLD_SETS else f"{name}-test", training_pairs)


def cpu_seconds() -> float:
    """Of this process and its finished children."""
    return sum(os.times()[:4])

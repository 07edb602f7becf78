"""From a user's files to the workflow's table of editions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex

from lexweave.storage.files import StrPath, write_text, write_tsv
from lexweave.text.parallel_text import ParallelText, ReadOptions, open_parallel


@dataclass(frozen=True)
class Editions:
    text: ParallelText
    names: list[str]
    inputs: list[str]

    @classmethod
    def of(
        cls,
        files: Sequence[StrPath],
        wanted: Sequence[str],
        bridges: int | None,
        tokenized: bool,
        check: bool,
    ) -> "Editions":
        text = open_parallel(files, wanted, ReadOptions(tokenized=tokenized, check=check))
        chosen = text.names[: None if bridges is None else len(wanted) + bridges]
        return cls(
            text,
            [regex.sub(r"[^\p{L}\p{N}]+", "-", name).strip("-") for name in chosen],
            text.paths,
        )

    def config(self, folder: Path) -> dict[str, Any]:
        """Writes the table and the texts there, and returns the config's `corpus`."""
        blocks, table, first = [*self.text.blocks()], [], self.text.names[0]
        for name, known in zip(self.names, self.text.names, strict=False):
            rows = (
                row for b in blocks for row in zip(b.ids[first], b.sentences[known], strict=True)
            )
            lines = (
                f"{label}\t" * self.text.has_ids + f"{text}\n" for label, text in rows if label
            )
            write_text(folder / f"{name}.txt", "".join(lines))
            form, tokeniser = "keyed" if self.text.has_ids else "lines", self.text.tokenisers[known]
            table.append(
                {"edition": name, "format": form, "path": f"{name}.txt", "tokeniser": tokeniser}
            )
        write_tsv(folder / "editions.tsv", list(table[0]), table)
        return {"editions": "editions.tsv", "check": False}

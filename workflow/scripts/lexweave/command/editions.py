"""From a user's files to the workflow's table of editions."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from lexweave.command.detection import Found, find_editions
from lexweave.errors import UserError
from lexweave.storage.files import StrPath, write_tsv
from lexweave.suggestions import unknown
from lexweave.text.formats.keyed import heading
from lexweave.text.formats.readers import read_lines
from lexweave.text.lines import is_blank, is_verse_id

BIBLES = ("biblesupersearch-zip", "ebible", "sword-ztext-zip", "usfm")
MOST_CHAPTERS, MOST_VERSES = 151, 176

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Editions:
    chosen: dict[str, Found]
    """By the names that they have in the workflow: those that were asked for, then the bridges."""
    inputs: list[str]
    tokenized: bool
    check: bool

    @classmethod
    def of(
        cls,
        files: Sequence[StrPath],
        wanted: Sequence[str],
        bridges: int | None,
        tokenized: bool,
        check: bool,
    ) -> "Editions":
        _ids.cache_clear()
        wanted = [*map(heading, wanted)]
        found = find_editions(files, wanted)
        asked = [_pick(name, found) for name in wanted]
        if len(set(asked)) < len(asked):
            raise UserError(f"{' and '.join(wanted)} must be different editions")
        others = [edition for edition in found if edition not in asked]
        if bridges is not None and len(others) > bridges:
            others = _widest(others, asked, bridges)
        renamed = [replace(own, name=name) for own, name in zip(asked, wanted, strict=True)]
        chosen: dict[str, Found] = {}
        for edition in (*renamed, *others):
            name = _plain_name(edition.name)
            while name.lower() in map(str.lower, chosen):
                name += "-2"
            chosen[name] = edition
        return cls(chosen, [path for edition in found for path in edition.paths], tokenized, check)

    @property
    def names(self) -> list[str]:
        return list(self.chosen)

    def config(self, folder: Path) -> dict[str, Any]:
        """Writes the table there, and returns the config's `corpus`."""
        bible = self.check and all(map(_is_bible, self.chosen.values()))
        rows = [
            {
                "edition": name,
                "format": own.format,
                "path": "|".join(own.paths),
                "column": own.column,
                "vref": own.vref,
                "versification": "eng" if bible else "none",
                "tokeniser": "spaces" if self.tokenized else "",
            }
            for name, own in self.chosen.items()
        ]
        write_tsv(folder / "editions.tsv", list(rows[0]), rows)
        return {"editions": "editions.tsv", "check": self.check}


def _plain_name(name: str) -> str:
    return re.sub(r"[\W_]{2,}|[^\w.-]", "-", name).strip("-_.")[:60].strip("-_.") or "text"


def _pick(name: str, found: Sequence[Found]) -> Found:
    """A part of a name will do if it is of one edition only: `fra` for `newstest2019-ref.fra`."""
    exact = [own for own in found if own.name == name]
    part = re.compile(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", re.IGNORECASE)
    fitting = exact or [own for own in found if part.search(own.name)]
    # Of `ref.fra` and `ref.fra-CA`, the first ends in the name.
    fitting = [own for own in fitting if own.name.endswith(f".{name}")] or fitting
    names = [own.name for own in fitting or found]
    listed = ", ".join(names[:12]) + ", …" * (len(names) > 12)
    if not fitting:
        raise UserError(f"{unknown('edition', name, names)} (the files hold {listed})")
    if len(fitting) > 1:
        raise UserError(f"'{name}' could be any of {listed}; give the whole name")
    return fitting[0]


@cache
def _ids(edition: Found) -> set[str]:
    """Of its lines that have text."""
    lines = read_lines(edition.format, edition.paths, edition.vref, edition.column)
    return {
        line.key if line.label else f"line {line.number}"
        for line in lines
        if not is_blank(line.text)
    }


def _is_bible(edition: Found) -> bool:
    if edition.format not in ("keyed", "table"):
        return edition.format in BIBLES
    ids = _ids(edition)
    return all(
        is_verse_id(key) and int(key[2:5]) <= MOST_CHAPTERS and int(key[5:]) <= MOST_VERSES
        for key in ids
    ) and any(int(key[2:5]) for key in ids)


def _widest(others: Sequence[Found], asked: Sequence[Found], count: int) -> list[Found]:
    """The first that have nearly all of the text, or else those that have most of it."""
    shared = set.intersection(*map(_ids, asked)) if count else set()
    shares: dict[Found, float] = {}
    for edition in others:
        if sum(share == 1 for share in shares.values()) < count:
            share = len(shared & _ids(edition)) / max(len(shared), 1)
            shares[edition] = 1 if share > 0.9 else share
    widest = sorted(shares, key=lambda edition: -shares[edition])[:count]
    log.info(
        "lexweave: note: of %d further editions, these are the bridges (see --bridges): %s",
        *(len(others), ", ".join(edition.name for edition in widest) or "none"),
    )
    return widest

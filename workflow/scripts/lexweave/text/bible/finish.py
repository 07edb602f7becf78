"""From a checked draft to the edition, and to the account of what it gave and lost."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from lexweave.errors import UserError
from lexweave.storage.files import StrPath
from lexweave.text.bible.accounts import CHANGE_COLUMNS, Outcome
from lexweave.text.bible.check import Placement
from lexweave.text.bible.draft import Draft
from lexweave.text.bible.verses import chapter_of
from lexweave.text.bible.versification import Versification
from lexweave.text.edition import MOST_TOKENS, REPLACED, Edition, Part
from lexweave.text.formats.keyed import read_by_verse
from lexweave.text.tokenise import tokenise

log = logging.getLogger(__name__)


def read_replacements(path: StrPath, versification: Versification) -> Edition:
    """Verses whose tokens gold links index, and which take the place of an edition's own."""
    parts = []
    for line in read_by_verse(path):
        tokens = tokenise(line.text, "spaces")
        verse = versification.canonical(line.key)
        if verse is None or not 0 < len(tokens) <= MOST_TOKENS:
            raise line.error(f"expected a verse of the 66 books, with 1 to {MOST_TOKENS} tokens")
        parts.append((verse, Part(REPLACED + line.key, tokens)))
    return Edition.from_parts(sorted(parts))


def without_overlong(
    draft: Draft, placements: Sequence[Placement], tokens: Mapping[str, list[str]]
) -> list[Placement]:
    """`tokens` are by the edition's own ids."""
    counts: Counter[str] = Counter()
    for own_id, placement in zip(draft.own_id, placements, strict=True):
        counts[placement.verse] += len(tokens[own_id]) * bool(placement.verse)
    return [
        Placement(Outcome.TOO_LONG) if counts[place.verse] > MOST_TOKENS else place
        for place in placements
    ]


def finish_edition(
    name: str,
    draft: Draft,
    placements: Sequence[Placement],
    tokens: Mapping[str, list[str]],
    replacements: Iterable[Edition] = (),
) -> tuple[Edition, dict[str, Any]]:
    """The edition, and its row of the corpus table."""
    replaced = {verse: parts for text in replacements for verse, parts in text.verses.items()}
    kept = Edition.from_parts(
        (placement.verse, Part(own_id, tokens[own_id]))
        for own_id, placement in zip(draft.own_id, placements, strict=True)
        if placement.verse
    )
    edition = Edition(kept.verses | replaced)
    if not edition.verses:
        raise UserError(f"no verse of {name} matches the other editions; check its versification")
    outcomes = Counter(placement.outcome for placement in placements)
    return edition, {
        "edition": name,
        "verses": len(edition.verses),
        "tokens": sum(len(part.tokens) for parts in edition.verses.values() for part in parts),
        "read": len(placements),
        **{outcome: outcomes[outcome] for outcome in Outcome},
        "replaced": len(replaced),
    }


def list_changes(
    name: str, draft: Draft, placements: Sequence[Placement]
) -> list[Mapping[str, Any]]:
    """A row for each run of verses in a chapter that was moved or left out."""
    changes: list[Mapping[str, Any]] = []
    verses = sorted(zip(draft.own_id, placements, strict=True))
    for (_, outcome), group in groupby(
        verses, lambda verse: (chapter_of(verse[0]), verse[1].outcome)
    ):
        run = list(group)
        if outcome not in (Outcome.KEPT, Outcome.UNCHECKED):
            (first, start), (last, end) = run[0], run[-1]
            cells = (name, first, last, len(run), outcome, start.verse, end.verse)
            changes.append(dict(zip(CHANGE_COLUMNS, cells, strict=True)))
    if changes:
        counts: Counter[str] = Counter()
        for change in changes:
            counts[change["outcome"]] += change["count"]
        log.warning(
            "%s is numbered or divided otherwise than the rest, first at %s (verses: %s); the "
            "report lists them",
            *(name, changes[0]["first"]),
            ", ".join(
                f"{count} {'' if kind == Outcome.MOVED else 'left out as '}{kind}"
                for kind, count in counts.most_common()
            ),
        )
    return changes

"""Finding the row of a parallel text that each sentence of a gold file belongs to."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from itertools import product, starmap
from typing import NamedTuple

from lexweave.errors import UserError
from lexweave.links import checks, words
from lexweave.links.files import read_links
from lexweave.links.gold import GoldSentence
from lexweave.links.link_file import AS_WRITTEN, Entry, LinkFile, Reading, Tokens, TokensOfRow
from lexweave.storage.files import StrPath
from lexweave.text.lines import key_of

EDITIONS = ("the first edition", "the second edition")

log = logging.getLogger(__name__)


class Matched(NamedTuple):
    rows: dict[int, Entry]
    """Annotated sentences, with links on the row's tokens."""
    lacking: list[Entry]
    """Annotated sentences that the text lacks, in one edition or in both."""


def read_gold(
    path: StrPath | LinkFile,
    ids: Sequence[str],
    tokens: TokensOfRow,
    reading: Reading = AS_WRITTEN,
    names: Sequence[str] = EDITIONS,
) -> dict[int, GoldSentence]:
    """By row of the first edition, whose `ids` are as typed, or else its line numbers.

    Sentences that were not annotated are absent. So are those that the text lacks, with a note.
    """
    file = path if isinstance(path, LinkFile) else read_gold_file(path, reading)
    matched = match_gold(file, ids, tokens, names)
    note_lacking(file, matched.lacking, names)
    log.info("%s: %s, %d annotated sentences", file.name, file.format, len(matched.rows))
    return {
        row: GoldSentence(set(entry.sure), set(entry.possible))
        for row, entry in sorted(matched.rows.items())
    }


def read_gold_file(path: StrPath, reading: Reading = AS_WRITTEN) -> LinkFile:
    file = read_links(path, reading)
    if not any(entry.sure for entry in file.entries):
        raise UserError(f"{file.name} holds no sure link")
    return file


def note_lacking(file: LinkFile, lacking: Sequence[Entry], names: Sequence[str]) -> None:
    if lacking:
        log.warning(
            "%s: %s and %s do not have this sentence side by side (%d such in all), so it cannot "
            "be aligned",
            *(file.place(lacking[0]), *names, len(lacking)),
        )


def match_gold(
    file: LinkFile, ids: Sequence[str], tokens: TokensOfRow, names: Sequence[str] = EDITIONS
) -> Matched:
    """By id, or else by the sentences that the file has, or else line for line from the top."""
    entries = [entry for entry in file.entries if entry.annotated]
    quoting = bool(entries[0].tokens)
    checks.check_quoted(file)
    if file.has_ids:
        rows = rows_by_id(file, ids, names[0])
    elif quoting:
        rows = _rows_by_text(file, len(ids), tokens)
    else:
        rows = _rows_by_line(file, sum(map(bool, ids)), names[0])

    found, lacking = {}, []
    for row, entry in zip(rows, entries, strict=True):
        if row is not None and all(tokens(row)):
            found[row] = entry
        else:
            lacking.append(entry)
    if not found:
        raise UserError(f"no sentence of {file.name} is in both {names[0]} and {names[1]}")
    if entries[0].words:
        return Matched(_located(file, found, tokens), lacking)
    if quoting:
        found = {row: _retokenised(file, entry, tokens(row)) for row, entry in found.items()}
        return Matched(found, lacking)
    sized = [checks.sized_as(entry, tokens(row)) for row, entry in found.items()]
    checks.check_range(file, sized, names)
    checks.check_base(file, sized)
    return Matched(found, lacking)


def distinct_keys(file: LinkFile) -> list[str]:
    keys = [key_of(entry.id) for entry in file.entries]
    if len(set(keys)) < len(keys):
        seen: dict[str, Entry] = {}
        for key, entry in zip(keys, file.entries, strict=True):
            if (first := seen.setdefault(key, entry)) is not entry:
                problem = f"the id {entry.id} is repeated; it is already on line {first.line}"
                raise file.error(entry, problem)
    return keys


def rows_by_id(file: LinkFile, ids: Sequence[str], name: str) -> list[int | None]:
    """For each annotated entry."""
    row_of = {key_of(label): row for row, label in enumerate(ids) if label}
    keys = distinct_keys(file)
    if (zero := key_of("0")) in keys and zero not in row_of and key_of("1") in row_of:
        problem = f"it has the id 0, but the lines of {name} count from 1; add 1 to each id"
        raise file.error(file.entries[keys.index(zero)], problem)
    annotated = (key for key, entry in zip(keys, file.entries, strict=True) if entry.annotated)
    rows = [row_of.get(key) for key in annotated]
    if all(row is None for row in rows):
        raise UserError(
            f"{file.name} and {name} have no id in common: they open with "
            f"{file.entries[0].id!r} and {''.join(ids[:1])!r}"
        )
    return rows


def _rows_by_line(file: LinkFile, lines: int, name: str) -> list[int | None]:
    rows = [row for row, entry in enumerate(file.entries) if entry.annotated]
    if rows[-1] >= lines:
        raise file.error(file.entries[rows[-1]], f"{name} has only {lines} lines")
    if (count := len(file.entries)) < lines:
        log.warning("%s has %d lines, which are taken for the first of %s", file.name, count, name)
    return list(rows)


def _rows_by_text(file: LinkFile, count: int, tokens: TokensOfRow) -> list[int | None]:
    """A sentence that the file repeats takes the text's copies of it in turn."""

    def key(sentences: Tokens | None) -> frozenset[str]:
        return frozenset(map(words.characters, sentences or ()))

    wanted = defaultdict(list)
    entries = [entry for entry in file.entries if entry.annotated]
    for number, entry in reversed(list(enumerate(entries))):
        wanted[key(entry.tokens)].append(number)
    rows: list[int | None] = [None] * len(entries)
    waiting = len(entries)
    for row in range(count):
        if waiting and (numbers := wanted.get(key(tokens(row)))):
            rows[numbers.pop()] = row
            waiting -= 1
    return rows


def _retokenised(file: LinkFile, entry: Entry, tokens: Tokens) -> Entry:
    """The sentences show which edition the file has first."""
    assert entry.tokens
    theirs, ours = ([*map(words.characters, sides)] for sides in (entry.tokens, tokens))
    if theirs not in (ours, ours[::-1]):
        raise file.error(entry, "these are not the sentences that the text has under this id")
    entry = entry if theirs == ours else words.swapped(entry)
    return words.moved(entry, *map(words.overlaps, entry.tokens or (), tokens))


def _located(file: LinkFile, entries: dict[int, Entry], tokens: TokensOfRow) -> dict[int, Entry]:
    """Of a file that names words. A sentence is kept only if all of them are found.

    Burrito files do not say whether their numbers count punctuation or part compounds; Clear
    Bible's count the target's punctuation alone. The way that fits most verses is taken. Words
    that the file quotes also show which edition it has first, and where another way fits.
    """
    named = [word for entry in entries.values() for side in entry.words or () for word in side]
    quoted, numbered = all(word.form for word in named), any(word.number for word in named)
    usual = words.Counting(file.reading.reversed, not file.reading.reversed, compounds=True)
    countings = [usual, *starmap(words.Counting, product((True, False), repeat=3))]

    def placed(rows: Sequence[int], swap: bool, counting: words.Counting) -> dict[int, Entry]:
        turned = {row: words.swapped(entries[row]) if swap else entries[row] for row in rows}
        tried = {row: words.located(entry, tokens(row), counting) for row, entry in turned.items()}
        return {row: entry for row, entry in tried.items() if entry}

    rows = list(entries)
    sample = rows[:: len(rows) // 50 + 1]
    ways = product([False, True][: 1 + quoted], countings if numbered else [usual])
    swap, best = max(ways, key=lambda way: len(placed(sample, *way)))
    found: dict[int, Entry] = {}
    for counting in [best, *countings * (quoted and numbered)]:
        found |= placed([row for row in rows if row not in found], swap, counting)
    unfit = [entry for row, entry in entries.items() if row not in found]
    problem = f"its words are not all found in the text ({len(unfit)} such of {len(rows)} verses)"
    if len(unfit) > len(found):
        other = "" if quoted else ", and that its source comes first (see --gold-reversed)"
        raise file.error(unfit[0], f"{problem}; check that it is of these editions{other}")
    if unfit:
        log.warning("%s: %s, so they are left out", file.place(unfit[0]), problem)
    return found

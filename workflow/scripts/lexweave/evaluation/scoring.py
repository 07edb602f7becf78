"""Scoring one file of links against another."""

import logging
from collections.abc import Sequence
from pathlib import Path

from lexweave.errors import UserError
from lexweave.links import checks, words
from lexweave.links.files import read_links
from lexweave.links.link_file import Entry, LinkFile, Reading, Tokens, TokensOfRow, Word
from lexweave.links.matching import EDITIONS, distinct_keys, match_gold, read_gold_file, rows_by_id
from lexweave.links.metrics import Metrics, measure
from lexweave.storage.files import InputFile, StrPath
from lexweave.text.tokenise import tokenise

Couple = tuple[Entry, Entry | None]
"""An annotated sentence, and its predicted links if there is a line for it."""

_NONE = Entry(0, "", (), (), annotated=False)

log = logging.getLogger(__name__)


def score(
    gold: StrPath,
    links: StrPath,
    *,
    gold_base: int | None = None,
    gold_reversed: bool = False,
    gold_format: str | None = None,
    links_base: int | None = None,
    links_format: str | None = None,
    tokens: StrPath | None = None,
    encoding: str | None = None,
) -> Metrics:
    """Precision, recall, F1 and AER of `links`, over the sentences that `gold` annotates.

    A gold sentence that `links` lacks counts against recall. `tokens` is the file of that suffix
    which `align` wrote; by default, the one beside `links`.
    """
    wanted = read_gold_file(gold, Reading(gold_base, gold_reversed, gold_format, encoding))
    found = read_links(links, Reading(links_base, False, links_format, encoding))
    if not found.entries:
        raise UserError(f"{found.name} holds no links")
    if found.has_ids:
        distinct_keys(found)
    text = _read_tokens(tokens) if tokens else _tokens_beside(Path(links), found)
    couples = _on_text(wanted, found, *text) if text else _without_text(wanted, found)
    _check_readings(wanted, found, couples)

    log.info("%s: %s, %d annotated sentences", wanted.name, wanted.format, len(couples))
    if lacking := [entry for entry, predicted in couples if not predicted]:
        log.warning(
            "%s lacks %d of the gold's %d ids, which count against recall; the first is %s",
            *(found.name, len(lacking), len(couples), wanted.place(lacking[0])),
        )
    return measure(
        (predicted.possible if predicted else (), entry.sure, entry.possible)
        for entry, predicted in couples
    )


def _read_tokens(path: StrPath) -> tuple[list[str], TokensOfRow]:
    lines = [line for block in InputFile(path).line_blocks() for line in block]
    if not lines or any(line.count("\t") < 2 for line in lines):
        raise UserError(f"{path}: expected on each line an id and two sentences, parted by tabs")

    def tokens(row: int) -> Tokens:
        _, first, second, *_ = lines[row].split("\t", 3)
        return tokenise(first, "spaces"), tokenise(second, "spaces")

    return [line.partition("\t")[0] for line in lines], tokens


def _tokens_beside(links: Path, found: LinkFile) -> tuple[list[str], TokensOfRow] | None:
    """`A__B.tokens` serves `A__B.links` and `A__B.weave.links`, if it has the same lines."""
    stems = [links.with_suffix(""), links.with_suffix("").with_suffix("")] if links.name else []
    for path in (Path(f"{stem}.tokens") for stem in stems):
        if path.is_file():
            try:
                ids, tokens = _read_tokens(path)
            except UserError:
                continue
            if found.format != "pharaoh" or len(ids) == len(found.entries):
                return ids, tokens
    if found.entries[0].tokens:
        return _ids(found), lambda row: found.entries[row].tokens or ([], [])
    return None


def _ids(found: LinkFile) -> list[str]:
    return [entry.id or str(number) for number, entry in enumerate(found.entries, 1)]


def _on_text(wanted: LinkFile, found: LinkFile, ids: list[str], text: TokensOfRow) -> list[Couple]:
    if not (wanted.has_ids or wanted.entries[0].tokens):
        _check_counts(wanted, found, len(ids))
    rows, lacking = match_gold(wanted, ids, text)
    if found.format in ("pharaoh", "table") and _ids(found) == ids and not found.entries[0].tokens:
        predicted = dict(enumerate(found.entries))
        sized = [checks.sized_as(predicted[row], text(row)) for row in rows]
        checks.check_range(found, sized, EDITIONS, is_gold=False)
    elif any(entry.annotated for entry in found.entries):
        predicted = match_gold(found, ids, text).rows
    else:
        predicted = {}
    couples: list[Couple] = [(entry, predicted.get(row, _NONE)) for row, entry in rows.items()]
    return couples + [(entry, None) for entry in lacking]


def _without_text(wanted: LinkFile, found: LinkFile) -> list[Couple]:
    naming = [file for file in (wanted, found) if file.entries[0].words]
    if naming and wanted.format != found.format:
        raise UserError(
            f"{naming[0].name} names words, not positions, so the sentences are needed too: give "
            "--tokens with a file of `id<TAB>tokens<TAB>tokens` lines, such as `align` writes"
        )
    checks.check_quoted(wanted)
    annotated = [entry for entry in wanted.entries if entry.annotated]
    if wanted.has_ids:
        rows = rows_by_id(wanted, _ids(found), found.name)
        predicted = [None if row is None else found.entries[row] for row in rows]
        if not found.has_ids:
            _check_numbering(wanted, found, annotated, rows)
    elif found.format == "naacl":  # which has no line for a sentence with no links
        numbered = {int(entry.id): entry for entry in found.entries}
        _check_counts(wanted, found, max(*numbered, len(wanted.entries)))
        lines = (number for number, entry in enumerate(wanted.entries, 1) if entry.annotated)
        predicted = [numbered.get(number, _NONE) for number in lines]
    else:
        _check_counts(wanted, found, len(found.entries))
        pairs = zip(wanted.entries, found.entries, strict=False)
        predicted = [other for entry, other in pairs if entry.annotated]
    couples = zip(annotated, predicted, strict=True)
    return [(entry, _on_words_of(entry, other) if naming else other) for entry, other in couples]


def _on_words_of(gold: Entry, predicted: Entry | None) -> Entry | None:
    """Two files that name words in the same way need no text."""
    if predicted is None:
        return None

    def places(known: Sequence[Word], named: Sequence[Word]) -> words.Places:
        numbers = {word.number or word: place for place, word in enumerate(known)}
        return [[numbers.get(word.number or word, -n)] for n, word in enumerate(named, 1)]

    return words.moved(predicted, *map(places, gold.words or (), predicted.words or ()))


def _check_counts(wanted: LinkFile, found: LinkFile, lines: int) -> None:
    """Only the gold may have blank lines to spare: in the links, one is a sentence."""
    if len(wanted.entries) < lines or any(entry.annotated for entry in wanted.entries[lines:]):
        raise UserError(
            f"{wanted.name} has {len(wanted.entries)} lines and {found.name} has {lines}; they "
            "need the same number. To score some lines only, leave the others blank in the gold, "
            "or open each gold line with its id or line number and a tab."
        )


def _check_numbering(
    wanted: LinkFile, found: LinkFile, annotated: Sequence[Entry], rows: Sequence[int | None]
) -> None:
    """Line numbers that count from 0 show as links that fit the next line clearly better."""

    def shared(shift: int) -> int:
        return sum(
            len(set(annotated[n].possible).intersection(entry.possible))
            for n in checks.spread(len(rows))
            if (row := rows[n]) is not None
            for entry in found.entries[row + shift : row + shift + 1]
        )

    if shared(1) > 2 * shared(0) + checks.CLEAR_LEAD:
        problem = f"judging by {found.name}, its line numbers count from 0; add 1 to each"
        raise wanted.error(annotated[0], problem)


def _check_readings(wanted: LinkFile, found: LinkFile, couples: Sequence[Couple]) -> None:
    if wanted.entries[0].words or found.entries[0].words:
        return
    compared = [(other.possible, entry.possible) for entry, other in couples if other]
    if way := checks.misreading(compared, wanted.reading):
        raise wanted.error(couples[0][0], f"judging by {found.name}, {checks.advice(way)}")
    turned = [(gold, links) for links, gold in compared]
    if checks.misreading(turned, found.reading._replace(reversed=True), checks.CLEAR_LEAD):
        raise UserError(
            f"{found.name}: judging by {wanted.name}, its links count from 1, not from 0; if so, "
            "give --links-base 1"
        )

"""Signs that a file of links is not meant as it was read."""

from collections.abc import Collection, Iterable, Sequence
from operator import itemgetter

from lexweave.links.gold import Link
from lexweave.links.link_file import AS_WRITTEN, Entry, LinkFile, Reading, Tokens

Sized = tuple[Entry, int, int]
"""An entry, and the lengths of its two sentences."""
Compared = tuple[Collection[Link], Collection[Link]]
"""A sentence's predicted and gold links."""

MISREADINGS = [Reading(1), Reading(0, True), Reading(1, True)]
JUDGED_SENTENCES = 1000
LINES_WITHOUT_ZERO = 5
"""So many fully linked sentences that never link a first word count from 1."""
CLEAR_LEAD = 3


def advice(way: Reading) -> str:
    """What to tell the user if gold turns out to be meant in this way."""
    causes = [
        *[("count from 1, not from 0", "--gold-base 1", "gold_base: 1")] * bool(way.base),
        *[("have the two editions reversed", "--gold-reversed", "gold_reversed: true")]
        * way.reversed,
    ]
    cause, options, keys = map(" and ".join, zip(*causes, strict=True))
    return f"its links seem to {cause}; if so, give {options} (in a config, {keys})"


def _open_readings(declared: Reading) -> list[Reading]:
    """What the user has declared is not in doubt."""
    return [
        way
        for way in MISREADINGS
        if not (way.base and declared.base is not None) and not (way.reversed and declared.reversed)
    ]


def sized_as(entry: Entry, tokens: Tokens) -> Sized:
    return entry, len(tokens[0]), len(tokens[1])


def _fits(links: Collection[Link], rows: int, columns: int) -> bool:
    return all(0 <= i < rows and 0 <= j < columns for i, j in links)


def check_range(
    file: LinkFile, sized: Sequence[Sized], names: Sequence[str], is_gold: bool = True
) -> None:
    second = itemgetter(1)
    for entry, rows, columns in sized:
        links = entry.possible
        if links and (max(links)[0] >= rows or max(map(second, links)) >= columns):
            i, j = min(link for link in links if not _fits([link], rows, columns))
            name, length = (names[0], rows) if i >= rows else (names[1], columns)
            fitting = (
                advice(way)
                for way in _open_readings(file.reading) * is_gold
                if all(_fits(way.apply(other.possible), *shape) for other, *shape in sized)
            )
            base = file.reading.base or 0
            typed = "-".join(
                str(place + base) for place in (i, j)[:: 1 - 2 * file.reading.reversed]
            )
            raise file.error(
                entry,
                f"the link {typed} is out of range: {name} has {length} tokens here; "
                + next(fitting, "links must index the same tokens (see --tokenized)"),
            )


def has_zero(sentences: Iterable[Collection[Link]]) -> bool:
    return any(0 in link for links in sentences for link in links)


def check_base(file: LinkFile, sized: Sequence[Sized]) -> None:
    """Partial gold may well leave every first word alone, so only full sentences count."""
    if file.reading.base is None and not has_zero(entry.possible for entry, *_ in sized):
        full = [entry for entry, *lengths in sized if 2 * len(entry.possible) > min(lengths) > 2]
        if len(full) >= LINES_WITHOUT_ZERO:
            raise file.error(full[0], f"no link has a position 0, so {advice(Reading(1))}")


def check_quoted(file: LinkFile) -> None:
    """Links against the sentences that their own lines have, if any."""
    sized = [sized_as(entry, entry.tokens) for entry in file.entries if entry.tokens]
    check_range(file, sized, ("the line's first sentence", "its second sentence"))
    check_base(file, sized)


def spread(count: int) -> range:
    """Enough of so many sentences to judge by."""
    return range(0, count, count // JUDGED_SENTENCES + 1)


def misreading(
    sentences: Sequence[Compared], declared: Reading = AS_WRITTEN, lead: int = 0
) -> Reading | None:
    """The reading of the gold that the predicted links fit better, if there is one.

    Gold that has no position 0 is suspect already, so counting it from 1 need gain no more than
    `lead` links.
    """
    from_zero = has_zero(gold for _, gold in sentences)
    sample = [(set(sentences[n][0]), sentences[n][1]) for n in spread(len(sentences))]
    as_written = [links.intersection(gold) for links, gold in sample]
    best, most = None, 0
    for way in _open_readings(declared):
        otherwise = [links & way.apply(gold) for links, gold in sample]
        gained, lost = (
            sum(len(one - other) for one, other in zip(*both, strict=True))
            for both in ((otherwise, as_written), (as_written, otherwise))
        )
        telling = gained - 2 * lost > (CLEAR_LEAD if way.reversed else lead)
        if telling and gained - lost > most and not (way.base and from_zero):
            best, most = way, gained - lost
    return best

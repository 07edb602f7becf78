"""`lexweave lookup`"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from lexweave.alignment.schedule import Pair
from lexweave.errors import UserError
from lexweave.report.words.keys import LOOSE, PLAIN
from lexweave.report.words.renderings import Query, Renderings, renderings_of
from lexweave.report.words.sources import sources_in
from lexweave.storage.files import StrPath
from lexweave.suggestions import unknown

PLACES_SHOWN = 8


def lookup(folder: StrPath, word: str, edition: str | None = None) -> dict[Pair, Renderings]:
    """How a word or a phrase is rendered, by the edition that has it and the one that renders it.

    Accents are passed over only if no edition has the word as it was typed.
    """
    if not (sources := sources_in(Path(folder))):
        raise UserError(f"{folder} is no folder of links; `lexweave align --out` writes one")
    names = [*dict.fromkeys(name for name, _ in sources)]
    if edition not in (None, *names):
        raise UserError(f"{unknown('edition', str(edition), names)} ({', '.join(names)} are here)")
    for rules in PLAIN, LOOSE:
        query, found = Query(word, rules), {}
        for pair in sorted(sources, key=lambda pair: names.index(pair[0])):
            if edition in (None, pair[0]):
                found[pair] = renderings_of(query, sources[pair](query))
        if found := {pair: renderings for pair, renderings in found.items() if renderings.total}:
            return found
    raise UserError(f"{word!r} is not in {edition or ', '.join(names)}")


def described(word: str, found: Mapping[Pair, Renderings], every_place: bool) -> Iterator[str]:
    for number, ((own, other), renderings) in enumerate(found.items()):
        total = renderings.total
        yield "\n" * bool(number) + f"{word} in {own}, {total} time{'s' * (total > 1)}; in {other}:"
        rows = [(_forms(one.forms), one.places) for one in renderings.found]
        rows += [("(no partner)", renderings.unlinked), ("(no text)", renderings.absent)]
        for forms, places in rows:
            if places:
                yield f"{len(places):7}  {forms}\n{'':9}{_places(places, every_place)}"


def _forms(forms: Mapping[str, int]) -> str:
    return ", ".join(f"{form} {count}" if len(forms) > 1 else form for form, count in forms.items())


def _places(places: Sequence[str], every_place: bool) -> str:
    distinct = [*dict.fromkeys(places)]
    if every_place or len(distinct) <= PLACES_SHOWN:
        return ", ".join(distinct)
    return f"{', '.join(distinct[:PLACES_SHOWN])} and {len(distinct) - PLACES_SHOWN} more"

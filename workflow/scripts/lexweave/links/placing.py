"""From a gold file to checked links on the editions' verses."""

from collections.abc import Sequence

from lexweave.links.gold import GoldVerse
from lexweave.links.link_file import AS_WRITTEN, Reading, Tokens
from lexweave.links.matching import match_gold, note_lacking, read_gold_file
from lexweave.storage.files import StrPath
from lexweave.text.edition import REPLACED, Edition
from lexweave.text.lines import key_of
from lexweave.text.listing import Listing


def place_gold(
    path: StrPath,
    names: Sequence[str],
    editions: Sequence[Edition],
    listing: Listing | None,
    sample: int = 0,
    reading: Reading = AS_WRITTEN,
) -> list[GoldVerse]:
    """`listing` is the first edition's, or None if the gold indexes its own texts.

    `sample` is how many verses to keep, or 0 for all.
    """
    spans = [edition.spans() for edition in editions]
    parts = [
        {part.own_id: part.tokens for verse in edition.verses.values() for part in verse}
        for edition in editions
    ]
    if listing is None:
        keys = [key for key in spans[0] if key.startswith(REPLACED)]
        labels = [key.removeprefix(REPLACED) for key in keys]
    else:
        keys, labels = listing.own_id or list(spans[0]), listing.names or list(spans[0])

    def tokens(row: int) -> Tokens:
        first, second = (side.get(keys[row]) for side in spans)
        if first and second and first.verse == second.verse:
            return parts[0][keys[row]], parts[1][keys[row]]
        return [], []

    file = read_gold_file(path, reading)
    rows, lacking = match_gold(file, labels, tokens, names)
    if listing is None and lacking:
        raise file.error(lacking[0], "this verse is not in both of the gold_texts")
    note_lacking(file, lacking, names)

    placed = [
        (key_of(entry.id), GoldVerse("", [0] * 4, set(entry.sure), set(entry.possible)))
        for entry in lacking
    ]
    for row, entry in rows.items():
        first, second = (side[keys[row]] for side in spans)
        sure, possible = (
            {(i + first.start, j + second.start) for i, j in links}
            for links in (entry.sure, entry.possible)
        )
        bounds = [first.start, first.stop, second.start, second.stop]
        placed.append((keys[row], GoldVerse(first.verse, bounds, sure, possible)))
    gold = [verse for _, verse in sorted(placed, key=lambda keyed: keyed[0])]
    if 0 < sample < len(gold):
        return [gold[index * len(gold) // sample] for index in range(sample)]
    return gold

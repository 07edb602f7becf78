"""Bible Aquifer's links between the Greek New Testament and three translations."""

import html
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import regex

from lexweave.links.gold import GoldSentence, Link
from lexweave.text.bible.verses import BOOK_NUMBERS, verse_id
from lexweave.text.tokenise import normalise

REPOSITORIES = {
    "eng": "BereanStandardBible",
    "spa": "ReinaValera1909",
    "ind": "TerjemahanBaruIndonesia",
}
BOOKS = ("MRK", "ACT", "ROM")

_WORD = r"[\p{L}\p{M}\p{N}]+"
# Positions in the Greek count words alone, and those in a translation punctuation too.
_GREEK_TOKEN = regex.compile(rf"({_WORD}[’ʼ]?)|[,.;·]")
_TOKEN = regex.compile(rf"{_WORD}(?:[-'’]{_WORD})*|\S")
_MARKUP = regex.compile(r"<sup>.*?</sup>|<[^>]*>")


def read_verses(
    data: Path, language: str
) -> Iterator[tuple[list[str], list[str], GoldSentence | None, str]]:
    """Greek tokens, the translation's, links and id. A verse has no links unless all of them fit.

    The Greek keeps its punctuation, as a user's text would. No punctuation is linked.
    """
    greek = _greek_verses(data / "Clear-Bible/Alignments/data")
    folder = data / "BibleAquifer" / REPOSITORIES[language] / language
    for book in (BOOK_NUMBERS[code] for code in BOOKS):
        records = defaultdict(list)
        links = json.loads((folder / f"alignments/{book}.alignment.json").read_bytes())
        for record in links["records"]:
            ends = [word.removeprefix("n") for word in record["source"]], record["target"]
            for verse in {word[:8] for side in ends for word in side}:
                records[verse].append(ends)
        for entry in json.loads((folder / f"json/{book}.content.json").read_bytes()):
            verse = entry["index_reference"]
            found = list(_GREEK_TOKEN.finditer(greek.get(verse, "")))
            first = [match[0] for match in found]
            second = _TOKEN.findall(normalise(html.unescape(_MARKUP.sub(" ", entry["content"]))))
            words = [(place, match[0]) for place, match in enumerate(found) if match[1]]
            if first and second:
                counted = [words, list(enumerate(second))]
                yield first, second, _links(verse, records[verse], counted), verse


def _greek_verses(folder: Path) -> dict[str, str]:
    references, texts = (
        (folder / name).read_text("utf-8").splitlines()
        for name in ("vref/org_nt_vref.txt", "legacy/vline/grc/org_nt_SBLGNT.txt")
    )
    parts = (regex.split("[ :]", reference) for reference in references)
    ids = (verse_id(BOOK_NUMBERS[book], chapter, verse) for book, chapter, verse in parts)
    return dict(zip(ids, map(normalise, texts), strict=True))


def _links(
    verse: str, records: list[tuple[list[str], list[str]]], counted: list[list[tuple[int, str]]]
) -> GoldSentence | None:
    """`counted` has, for each side, the place and form of each token that the records count."""
    places = [
        {
            f"{verse}{number:03}|{_plain(form)}": place
            for number, (place, form) in enumerate(side, 1)
        }
        for side in counted
    ]
    links: set[Link] = set()
    try:
        for source, target in records:
            first, second = (
                [side[_plain(word)] for word in words]
                for side, words in zip(places, (source, target), strict=True)
            )
            links.update(product(first, second))
    except KeyError:
        return None
    return GoldSentence(links, set(links))


def _plain(word: str) -> str:
    """The records and the texts write elision with different apostrophes."""
    return normalise(word).rstrip("’ʼ")

"""Bible Aquifer's links between the Greek New Testament and three translations."""

import html
import json
from collections.abc import Iterator
from pathlib import Path

import regex

from lexweave.links.files import read_links
from lexweave.links.gold import GoldSentence
from lexweave.links.words import Counting, located
from lexweave.text.bible.verses import BOOK_NUMBERS, verse_id
from lexweave.text.tokenise import normalise

REPOSITORIES = {
    "eng": "BereanStandardBible",
    "spa": "ReinaValera1909",
    "ind": "TerjemahanBaruIndonesia",
}
BOOKS = ("MRK", "ACT", "ROM")

_WORD = r"[\p{L}\p{M}\p{N}]+"
_GREEK_TOKEN = regex.compile(rf"{_WORD}[’ʼ]?|[,.;·]")
_TOKEN = regex.compile(rf"{_WORD}(?:[-'’]{_WORD})*|\S")
_COUNTING = Counting(first_punctuation=False, second_punctuation=True, compounds=False)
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
        entries = read_links(folder / f"alignments/{book}.alignment.json").entries
        linked = {entry.id: entry for entry in entries}
        for record in json.loads((folder / f"json/{book}.content.json").read_bytes()):
            verse, text = record["index_reference"], _MARKUP.sub(" ", record["content"])
            tokens = (
                _GREEK_TOKEN.findall(greek.get(verse, "")),
                _TOKEN.findall(normalise(html.unescape(text))),
            )
            if all(tokens):
                found = verse in linked and located(linked[verse], tokens, _COUNTING)
                gold = GoldSentence(set(found.sure), set(found.sure)) if found else None
                yield *tokens, gold, verse


def _greek_verses(folder: Path) -> dict[str, str]:
    references, texts = (
        (folder / name).read_text("utf-8").splitlines()
        for name in ("vref/org_nt_vref.txt", "legacy/vline/grc/org_nt_SBLGNT.txt")
    )
    parts = (regex.split("[ :]", reference) for reference in references)
    ids = (verse_id(BOOK_NUMBERS[book], chapter, verse) for book, chapter, verse in parts)
    return dict(zip(ids, map(normalise, texts), strict=True))

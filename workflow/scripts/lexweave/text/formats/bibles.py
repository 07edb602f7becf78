"""Readers for the formats in which Bibles are published. `docs/corpus.md` describes them."""

import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from lexweave.errors import LineError, UserError
from lexweave.storage.files import InputFile, StrPath, content_lines, decode, read_text
from lexweave.text.bible.verses import BOOK_NUMBERS, Verse, verse_id
from lexweave.text.formats.by_line import read_with_references
from lexweave.text.formats.markup import strip_printed
from lexweave.text.lines import MERGED, is_verse_id

_SUPERSEARCH_LINE = re.compile(r"(\d+)\|(\d+)\|(\d+)\|(.*)\|[^|]*+\|[^|]*+")
_OVERFLOW_LABEL = re.compile(r"\((?:[^()\d]*\s)?(\d+):(\d+)\)")
_HELFI_REFERENCE = re.compile(r".*(\d{3}):(\d{3})")


def read_supersearch(path: StrPath) -> Iterator[Verse]:
    with ZipFile(path) as module:
        if "verses.txt" not in module.namelist():
            raise UserError(f"{path} holds no verses.txt, so it is no Bible SuperSearch module")
        origin = f"{path}/verses.txt"
        lines = content_lines(decode(module.read("verses.txt"), origin))
    rows = []
    for number, line in lines:
        row = _SUPERSEARCH_LINE.fullmatch(line)
        if not row:
            raise LineError(origin, number, "expected book|chapter|verse|text|italics|strongs")
        if 0 < int(row[1]) <= len(BOOK_NUMBERS):
            rows.append((verse_id(row[1], row[2], row[3]), row[4]))
    listed = {verse for verse, _ in rows}
    for verse, text in rows:
        for part, part_text in (
            _split_overflow(verse, text, listed) if "(" in text else [(verse, text)]
        ):
            yield Verse(part, strip_printed(part_text))


def _split_overflow(verse: str, text: str, listed: set[str]) -> Iterator[tuple[str, str]]:
    """Split off the labelled verses that a chapter's last verse holds for want of a row."""
    start = 0
    for label in _OVERFLOW_LABEL.finditer(text):
        labelled = verse_id(verse[:2], label[1], label[2])
        follows_text = any(map(str.isalpha, text[start : label.start()]))
        # A text that opens with a label prints another scheme's numbers, and has no overflow.
        if not follows_text:
            break
        if int(labelled) == int(verse) + 1 and labelled not in listed:
            yield verse, text[start : label.start()]
            verse, start = labelled, label.end()
    yield verse, text[start:]


def read_ebible(file: InputFile, vref: StrPath) -> Iterator[Verse]:
    for line in read_with_references(file, vref):
        if line.text.strip() and is_verse_id(key := line.key):
            yield Verse(key, None if line.text.strip() == MERGED else strip_printed(line.text))


def read_conllu_chapter(path: StrPath) -> Iterator[Verse]:
    """The `# text` lines of `NN_book/chapter.conllu`; each `sent_id` ends in `chapter.verse`."""
    book = _book_number(Path(path).parent)
    verse = None
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.startswith("#"):
            continue
        key, _, value = (part.strip() for part in line[1:].partition("="))
        if key == "sent_id":
            place = re.search(r"(\d+)\.(\d+)$", value)
            if not place:
                raise LineError(path, number, "the sent_id does not end in chapter.verse")
            verse = verse_id(book, place[1], place[2])
        elif key == "text":
            if verse is None:
                raise LineError(path, number, "this text has no sent_id before it")
            yield Verse(verse, strip_printed(value))
            verse = None


def read_helfi_book(path: StrPath) -> Iterator[Verse]:
    """One token a row, rebuilt exactly as the gold links index them."""
    book = _book_number(Path(path))
    text = read_text(path)
    # Only the Finnish files mark spaces, and they open each verse with its label.
    labelled = "␣" in text
    verses: dict[str, list[str]] = {}
    for number, line in content_lines(text):
        cells = line.split("\t")
        reference = _HELFI_REFERENCE.fullmatch(cells[0])
        if not reference or len(cells) < 4:
            raise LineError(path, number, "expected a HELFI row, such as gn001:001 and four cells")
        tokens = verses.setdefault(verse_id(book, reference[1], reference[2]), [])
        if len(cells) > 4 and cells[4]:
            tokens.append(cells[4].replace("␣", "").strip().replace(" ", "_"))
    for verse, tokens in verses.items():
        yield Verse(verse, " ".join(tokens[1:] if labelled else tokens))


def _book_number(path: Path) -> int:
    if not re.match(r"[0-9]{2}", path.name):
        raise UserError(f"the name of {path} must begin with its two-digit book number")
    return int(path.name[:2])

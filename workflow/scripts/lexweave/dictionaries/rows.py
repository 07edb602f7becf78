"""What every dictionary reader is given, and what it yields: a row for each translation."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from xml.etree import ElementTree

from lexweave.dictionaries.names import LanguagePair, is_pos, languages_in_name
from lexweave.errors import UserError
from lexweave.storage.archives import unpacking
from lexweave.storage.files import InputFile, content_lines
from lexweave.text.formats.delimited import split_table

Row = tuple[str, str, str, str, str, str]
COLUMNS = ["word_a", "pos_a", "language_a", "word_b", "pos_b", "language_b"]

_XML = re.compile(rb"\s*<(\?xml|!|TEI|dictionary)")
# Not inside brackets or a number.
_BETWEEN_WORDS = re.compile(r"(?:[;；؛،，、]|(?<!\d),|,(?!\d)| [/|] )(?![^(\[]*[)\]])")


@dataclass
class DictionaryFile:
    input: InputFile
    named: LanguagePair | None = None
    """Its languages, as the user, its name or its header gives them."""
    format: str | None = None
    is_stated: bool = field(init=False)
    """Whether the user gave the languages."""
    header_codes: tuple[int, str] | None = None
    """The line and the text of a first row that gave the languages but may be two short words."""
    left_out: Counter[str] = field(default_factory=Counter)
    """By cause."""
    unknown_pos: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.is_stated = bool(self.named)
        self.named = self.named or languages_in_name(self.input.plain_name)

    def __str__(self) -> str:
        return self.input.name

    @property
    def languages(self) -> LanguagePair:
        if not self.named:
            raise self.unclear()
        return self.named

    def unclear(self, cause: str = "") -> UserError:
        return UserError(
            f"{self}: its languages are not clear{cause and ', since '}{cause}. Name it like "
            f"en-es.tsv, give it as en-es={self.input.path}, or set its `languages` in the config."
        )

    def lines(self) -> Iterator[tuple[int, str]]:
        return content_lines(self.input.text())

    @property
    def is_workbook(self) -> bool:
        return self.input.suffix == ".xlsx"

    @property
    def is_xml(self) -> bool:
        """A word list may open with `<s>` or `<unk>`, so not any tag will do."""
        opening = (
            self.input.opening_bytes()[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
        )
        return self.input.suffix in (".xml", ".tei", ".dix") or bool(_XML.match(opening))

    @cached_property
    def cells(self) -> list[tuple[int, list[str]]]:
        """Each row with its number. A table with no other separator is parted at white space."""
        text = self.input.text()
        if rows := split_table(text, str(self)):
            return [(number, [cell.strip() for cell in cells]) for number, cells in rows]
        return [(number, line.split()) for number, line in content_lines(text)]

    def release(self) -> None:
        """Free its content, once that has been read."""
        for content in ("cells", "xml"):
            vars(self).pop(content, None)

    @cached_property
    def xml(self) -> ElementTree.Element:
        """Without namespaces."""
        parser = ElementTree.XMLParser()
        with unpacking(str(self)):
            for part in [self.input.text()] if self.input.encoding else self.input.chunks():
                parser.feed(part)
            root = parser.close()
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        return root

    def row(self, first: str, second: str, pos: str = "") -> Row:
        """A label that is no known POS would join nothing, so the pair counts as having none."""
        if pos and not is_pos(pos):
            self.unknown_pos[pos] += 1
            pos = ""
        languages = self.languages
        return first, pos, languages[0], second, pos, languages[1]

    def rows(self, first: str, second: str, pos: str = "") -> Iterator[Row]:
        """Each side may list several words."""
        return (self.row(*words, pos) for words in product(listed(first), listed(second)))


def listed(text: str) -> list[str]:
    """The words in `casa, hogar`. A sentence keeps its commas."""
    if text.isalpha() or text.rstrip()[-1:] in ".!?…。؟":
        return [text]
    return [word for word in _BETWEEN_WORDS.split(text) if word.strip()] or [text]

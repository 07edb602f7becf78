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
from lexweave.storage.files import InputFile, content_lines
from lexweave.text.formats.source import LeftOut
from lexweave.text.formats.tables import open_table
from lexweave.text.formats.xml_files import parse_xml, root_of

Row = tuple[str, str, str, str, str, str]
COLUMNS = ["word_a", "pos_a", "language_a", "word_b", "pos_b", "language_b"]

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
        return self.input.suffix in (".xml", ".tei", ".dix") or bool(
            root_of(self.input.opening_bytes())
        )

    @cached_property
    def cells(self) -> list[tuple[int, list[str]]]:
        """Each row with its number, less comments. Where nothing else parts cells, spaces do."""
        sheets = LeftOut()
        dialect, _, blocks = open_table(self.input, sheets)
        self.left_out.update({cause: count for cause, (count, _) in sheets.causes.items()})
        is_spaced = dialect.width == 1 and not self.is_workbook
        rows = []
        for numbers, block in blocks:
            for number, written in zip(numbers, block, strict=True):
                cells = " ".join(written).split() if is_spaced else [*map(str.strip, written)]
                while cells and not cells[-1]:
                    cells.pop()
                if cells and cells[0].startswith("#"):
                    self.left_out["as comments"] += 1
                elif cells:
                    rows.append((number, cells))
        return rows

    def release(self) -> None:
        """Free its content, once that has been read."""
        for content in ("cells", "xml"):
            vars(self).pop(content, None)

    @cached_property
    def xml(self) -> ElementTree.Element:
        """Without namespaces."""
        chunks = self.input.chunks()
        if self.input.encoding:
            chunks = iter([re.sub(r"^\s*<\?xml[^>]*>", "", self.input.text()).encode()])
        roots = [events[0][1] for events in parse_xml(chunks, str(self)) if events]
        return roots[0]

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

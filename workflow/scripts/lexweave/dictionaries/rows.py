"""What every dictionary reader yields: a row for each translation."""

from dataclasses import dataclass
from functools import cached_property

from lexweave.dictionaries.names import Pair, languages_in_name
from lexweave.errors import UserError
from lexweave.storage.files import StrPath, content_lines, read_text

Row = tuple[str, str, str, str, str, str]
COLUMNS = ["word_a", "pos_a", "language_a", "word_b", "pos_b", "language_b"]


@dataclass(frozen=True)
class DictionaryFile:
    path: StrPath
    stated: Pair | None
    """Its languages, if the user has named them."""

    @cached_property
    def lines(self) -> list[tuple[int, str]]:
        return list(content_lines(read_text(self.path)))

    @cached_property
    def named(self) -> Pair | None:
        return self.stated or languages_in_name(self.path)

    @property
    def languages(self) -> Pair:
        if not self.named:
            raise UserError(
                f"{self.path}: its languages are not clear. Name it like en-es.tsv, "
                "or give its `languages` in the config."
            )
        return self.named

    def row(self, first: str, second: str, pos: str = "") -> Row:
        return first, pos, self.languages[0], second, pos, self.languages[1]

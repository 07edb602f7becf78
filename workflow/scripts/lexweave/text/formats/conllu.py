"""The sentences of a CoNLL-U file, as rows of cells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lexweave.errors import LineError
from lexweave.storage.files import InputFile, StrPath, read_text
from lexweave.text.lines import Line, is_blank
from lexweave.text.tokenise import normalise

_ID = re.compile(r"([0-9]+)(?:([-.])([0-9]+))?")
_SENTENCE_ID = re.compile(r"#\s*sent_id\s*=\s*(\S.*)")


@dataclass
class Block:
    id: str = ""
    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    """For each word, its line number and cells."""
    multiwords: list[tuple[str, slice]] = field(default_factory=list)
    """Each token that stands for several words, with their places: French `du`."""

    @property
    def words(self) -> list[str]:
        return [_form(cells) for _, cells in self.rows]


def read_blocks(path: StrPath | InputFile) -> Iterator[Block]:
    return blocks_in(read_text(path).split("\n"), str(path))


def blocks_in(lines: Iterable[str], path: str) -> Iterator[Block]:
    block, comment = Block(), ""
    for number, line in enumerate(lines, 1):
        cells = [cell.strip() for cell in line.split("\t")]
        if named := _SENTENCE_ID.match(cells[0]):
            comment = named[1]
        if is_blank(line) or cells[0].startswith("#"):
            continue
        place = _ID.fullmatch(cells[0])
        if not place or len(cells) < 4 or not cells[1]:
            raise LineError(path, number, "expected an id, a word, a lemma and a tag, between tabs")
        # Numbering from 1 marks a sentence more surely than the blank line, which editors drop.
        if place[1] == "1" and place[2] != "." and block.rows:
            yield block
            block = Block()
        block.id, comment = block.id or comment, ""
        if place[2] == "-":
            block.multiwords.append((_form(cells), slice(int(place[1]) - 1, int(place[3]))))
        elif not place[2]:
            if int(place[1]) != len(block.rows) + 1:
                raise LineError(path, number, f"expected word {len(block.rows) + 1} here")
            block.rows.append((number, cells))
    if block.rows:
        yield block


def read_conllu(path: StrPath | InputFile) -> list[Line]:
    """Each sentence's words, with spaces between. A space within a word becomes a no-break one."""
    return [
        Line(
            str(path),
            block.rows[0][0],
            block.id or str(number),
            " ".join(word.replace(" ", "\xa0") for word in block.words),
        )
        for number, block in enumerate(read_blocks(path), 1)
    ]


def _form(cells: list[str]) -> str:
    return normalise(cells[1]) or cells[1]

"""Matthias Buchmeier's extracts of Wiktionary, as plain text and in Lingvo's DSL."""

import re
from collections.abc import Iterator

from lexweave.dictionaries.rows import DictionaryFile, Row
from lexweave.errors import LineError

_SENSE = re.compile(r"(.*?) \{([^{}]*)\}.*?::(.*)")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_DSL_POS = re.compile(r"\[p\]<([^<>]*)>\[/p\]")
_DSL_TAG = re.compile(r"(?<!\\)\[/?[a-z][^\[\]]*\]")


def is_wiktionary(line: str) -> bool:
    return " ::" in line and bool(_SENSE.fullmatch(line))


def read_text_extract(file: DictionaryFile) -> Iterator[Row]:
    """`house {n} (an establishment) :: casa {f}, lar {m}`."""
    for number, line in file.lines():
        if line.rstrip().endswith("::"):
            file.left_out["that only refer to another word"] += 1
            continue
        sense = _SENSE.fullmatch(line)
        if not sense:
            raise LineError(str(file), number, "expected word {pos} :: translations")
        yield from (file.row(sense[1], word, sense[2]) for word in _translations(sense[3]))


def read_dsl(file: DictionaryFile) -> Iterator[Row]:
    """Each sense is a headword, then indented lines with its POS and its translations."""
    file.input.encoding = file.input.encoding or "utf-16-le"
    headword = pos = ""
    for line in file.input.text().split("\n"):
        if line[:1].strip():
            headword, pos = line.replace("\\", ""), ""
        elif line.lstrip().startswith("[m1]"):
            plain = _DSL_TAG.sub("", _DSL_POS.sub("", line)).replace("\\", "")
            yield from (file.row(headword, word, pos) for word in _translations(plain))
        elif tag := _DSL_POS.search(line):
            pos = tag[1]


def _translations(text: str) -> list[str]:
    while _NOTE.search(text):  # notes nest
        text = _NOTE.sub(" ", text)
    return [word for word in re.split("[,;]", text) if word.strip()]

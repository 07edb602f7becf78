"""The format of the shared tasks of 2003 and 2005 (Mihalcea and Pedersen 2003).

A line is `sentence i j [S|P] [confidence]`. Positions count from 1, and 0 is the null word.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from lexweave.errors import LineError
from lexweave.links.gold import Link
from lexweave.links.link_file import AlignedSentence, Entry, Reading
from lexweave.storage.files import InputFile
from lexweave.text.tokenise import normalise

LINE = re.compile(
    r"\s*([0-9]+)\s+([0-9]{1,9})\s+([0-9]{1,9})(?:\s+([SP]))?(?:\s+[0-9.,]+(?:e-?[0-9]+)?)?\s*",
    re.IGNORECASE,
)


def read(file: InputFile, reading: Reading) -> Iterator[Entry]:
    """A sentence whose links all go to the null word is annotated, and has no links."""
    base = 1 if reading.base is None else reading.base
    sentences: dict[int, tuple[int, set[Link], set[Link]]] = {}
    for number, line in enumerate((line for block in file.line_blocks() for line in block), 1):
        if (line := normalise(line)).strip()[:1] in ("", "#"):
            continue
        if not (match := LINE.fullmatch(line)):
            problem = f"expected a sentence's number, two positions and S or P, found {line[:30]!r}"
            raise LineError(file.name, number, problem)
        sentence, i, j = int(match[1]), int(match[2]) - base, int(match[3]) - base
        if sentence not in sentences:
            sentences[sentence] = number, set(), set()
        if i >= 0 and j >= 0:
            _, sure, possible = sentences[sentence]
            possible.add(link := (j, i) if reading.reversed else (i, j))
            if match[4] not in ("P", "p"):
                sure.add(link)
    for sentence, (number, sure, possible) in sentences.items():
        yield Entry(number, str(sentence), sure, possible, annotated=True)


def write(names: Sequence[str], sentences: Iterable[AlignedSentence]) -> Iterator[str]:
    """A sentence's number is its id, or its place in the text if the id is no number."""
    for place, sentence in enumerate(sentences, 1):
        number = sentence.ids[0] if sentence.ids[0].isdecimal() else f"{place:04}"
        for i, j, confidence in sorted(sentence.links):
            yield f"{number} {i + 1} {j + 1} S {confidence:.2f}\n"

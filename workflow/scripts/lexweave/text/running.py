"""Running text, cut into sentences by its punctuation."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import regex

from lexweave.text.lines import is_blank

_CLOSING = r"""[\p{Pe}\p{Pf}"']*+"""
_END = regex.compile(
    # A full stop ends nothing after an initial or a title such as `Dr`.
    rf"(?:(?<!\b\p{{Lu}}\p{{Ll}}?)\.|[[\p{{Sentence_Terminal}}…]--\.]){_CLOSING}\K\s++(?!\p{{Ll}})"
    rf"|[。！？]++{_CLOSING}\K\s*",
    regex.V1,
)


def sentences_in_paragraphs(lines: Iterable[str]) -> Iterator[list[str]]:
    """Each paragraph's. A blank line ends a paragraph, and any other line break is a space."""
    for blank, paragraph in groupby(lines, is_blank):
        if not blank:
            text = " ".join(line.replace("\t", " ").strip() for line in paragraph)
            yield [sentence for sentence in _END.split(text) if sentence]

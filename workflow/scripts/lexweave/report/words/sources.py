"""The linked sentences in a folder of results: each pair's files, and the bridges in its page."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any

import numpy as np

from lexweave.alignment.schedule import Pair
from lexweave.errors import LineError
from lexweave.links.formats.pharaoh import LinkParser
from lexweave.ragged import Ragged
from lexweave.report.packing import unpacked
from lexweave.report.words.renderings import Query, Sentence
from lexweave.storage.files import InputFile, read_text
from lexweave.text.tokenise import tokenise

LINES_AT_A_TIME = 5000

Source = Callable[[Query], Iterator[Sentence]]
"""The sentences in which the query may stand."""


def sources_in(folder: Path) -> dict[Pair, Source]:
    """By the edition that is searched and the one that renders it."""
    sources: dict[Pair, Source] = {}
    for tokens in sorted([*folder.glob("*__*.tokens"), *folder.glob("links/*__*.tokens")]):
        first, second = tokens.stem.split("__", 1)
        candidates = (tokens.with_suffix(suffix) for suffix in (".links", ".weave.links"))
        if links := next(filter(Path.is_file, candidates), None):
            sources[first, second] = partial(_from_files, tokens, links, 0)
            sources[second, first] = partial(_from_files, tokens, links, 1)
    if (page := folder / "report.html").is_file():
        sources |= {pair: s for pair, s in _in_page(read_text(page)).items() if pair not in sources}
    return sources


def _lines(path: Path) -> Iterator[str]:
    return chain.from_iterable(InputFile(path).line_blocks())


def _from_files(tokens: Path, links: Path, side: int, query: Query) -> Iterator[Sentence]:
    scores, parser = links.with_suffix(".scores"), LinkParser()
    weights = _lines(scores) if scores.is_file() else repeat("")
    rows = enumerate(zip(_lines(tokens), _lines(links), weights, strict=False), 1)
    while block := [*islice(rows, LINES_AT_A_TIME)]:
        texts = ["".join(row[0].split("\t")[1 + side : 2 + side]).split(" ") for _, row in block]
        query.learn(chain.from_iterable(texts))
        for text, (number, (line, linked, scored)) in zip(texts, block, strict=True):
            if query.openers.isdisjoint(text):
                continue
            try:
                label, *sides = line.split("\t")
                others = tokenise(sides[1 - side], "spaces")
                ends = parser.parse(linked.rpartition("\t")[2])[1]
                shares = [round(100 * float(x)) for x in scored.rpartition("\t")[2].split()]
                pairs = zip(ends, shares or [100] * len(ends), strict=True)
                found = [(link[side], link[1 - side], share) for link, share in pairs]
                if any(other >= len(others) for _, other, _ in found):
                    raise IndexError
            except (ValueError, IndexError):
                raise LineError(links, number, f"this does not fit {tokens.name}") from None
            yield Sentence(label, text, others, found)


def _in_page(page: str) -> dict[Pair, Source]:
    if not (corpus := unpacked(page, "corpus")):
        return {}
    part = cache(partial(unpacked, page))
    sources: dict[Pair, Source] = {}
    for links in (part(f"links-{number}") for number in range(corpus["sets"])):
        for side in (0, 1) if links["kind"] != "gold" else ():
            own, other = (part(f"edition-{links['editions'][n]}") for n in (side, 1 - side))
            source = partial(_from_page, corpus["names"], own, other, links, side)
            sources.setdefault((own["name"], other["name"]), source)
    return sources


def _from_page(
    names: list[str],
    own: dict[str, Any],
    other: dict[str, Any],
    links: dict[str, Any],
    side: int,
    query: Query,
) -> Iterator[Sentence]:
    query.learn(own["vocabulary"])
    opens = np.array([word in query.openers for word in own["vocabulary"]], bool)
    texts = [Ragged.from_lengths(edition["tokens"], edition["lengths"]) for edition in (own, other)]
    ends = [np.cumsum(links[key]) for key in ("first", "second")]
    table = np.stack([ends[side], ends[1 - side], links["hundredths"]], 1)
    linked = Ragged.from_lengths(table, links["lengths"])
    for row in np.unique(texts[0].row_of_value[opens[texts[0].values]]).tolist():
        first, second = (
            [edition["vocabulary"][word] for word in text[row].tolist()]
            for edition, text in zip((own, other), texts, strict=True)
        )
        yield Sentence(names[row], first, second, linked[row].tolist())

"""The lists that a reader can search, correct and save: words with their tags, and word pairs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from lexweave.report.packing import packed
from lexweave.tagging.tagged import TAGS, Tagged

MOST_ROWS = 300_000


class WordList(NamedTuple):
    kind: Literal["tags", "dictionary"]
    title: str
    file: str
    """The name under which it is saved."""
    columns: Mapping[str, Sequence[Any]]
    """In the order in which the rows are shown."""
    total: int


def tag_list(name: str, tagged: Tagged) -> WordList:
    """Each word with its commonest tag, and the others that it was given. No punctuation."""
    text = tagged.text.lowered()
    counts = np.zeros((len(text.vocabulary), len(TAGS)), int)
    np.add.at(counts, (text.tokens.values, tagged.tags), 1)
    totals = counts.sum(1) * [any(map(str.isalpha, word)) for word in text.vocabulary]
    words = np.argsort(-totals, stable=True)[: min(np.count_nonzero(totals), MOST_ROWS)]
    ranked = [
        sorted(((-count, tag) for tag, count in zip(TAGS, row, strict=True) if count))
        for row in counts[words].tolist()
    ]
    columns: dict[str, Sequence[Any]] = {
        "word": [text.vocabulary[word] for word in words.tolist()],
        "tag": [tags[0][1] for tags in ranked],
        "count": totals[words].tolist(),
        "also": [", ".join(f"{tag} {-count}" for count, tag in tags[1:]) for tags in ranked],
    }
    file = f"{name.replace('/', '-')}.checked.words.tsv"
    return WordList("tags", name, file, columns, int(np.count_nonzero(totals)))


def dictionary_list(title: str, pairs: Mapping[str, Any]) -> WordList:
    """From the columns of an explained dictionary, as values or as their text.

    Of too many, the accepted and then the surest are kept.
    """
    accepted = np.array(pairs["accepted"], str) == "True"
    confidence = np.array(pairs["confidence"], float)
    rows = np.sort(np.lexsort((-confidence, ~accepted))[:MOST_ROWS])
    columns = {
        name: np.array(pairs[name], object)[rows].tolist()
        for name in ("source", "target", "pos", "reason")
    }
    columns |= {
        "confidence": confidence[rows].round(4).tolist(),
        "accepted": accepted[rows].tolist(),
    }
    return WordList("dictionary", title, f"{title}.checked.tsv", columns, len(accepted))


def pack_lists(word_lists: Sequence[WordList]) -> Iterator[str]:
    for number, words in enumerate(word_lists):
        yield packed(f"list-{number}", columns=words.columns, total=words.total)

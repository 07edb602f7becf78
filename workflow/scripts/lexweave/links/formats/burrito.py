"""Scripture Burrito's alignment format, 0.3 and 0.4 (bible-technology/alignment-spec).

A selector is `BBCCCVVVWWW`: book, chapter, verse and word, all from 1. It may have `n` or `o`
before it, a digit for a part of the word after it, and then `|` and the word itself. For other
texts, lexweave writes `id/number|token`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from lexweave.errors import LineError, UserError
from lexweave.links.formats.groups import Group, entry_of, grouped
from lexweave.links.link_file import AlignedSentence, Entry, Reading, Word
from lexweave.links.words import is_word
from lexweave.storage.files import InputFile
from lexweave.text.lines import is_verse_id, key_of

ROLES = ("source", "target")

_IN_A_VERSE = re.compile(r"[no]?([0-9]{8})([0-9]{3})[0-9]?(?:\|(.*))?")
_IN_A_SENTENCE = re.compile(r"(.+?)/([0-9]{1,9})\|(.*)")
_UNFINDABLE = Word(number=10**9)


def read(file: InputFile, reading: Reading) -> Iterator[Entry]:
    """An entry has the id of the first edition's verse."""
    try:
        records = list(_records(json.loads(file.text())))
    except json.JSONDecodeError as error:
        raise LineError(file.name, error.lineno, f"this is not JSON: {error.msg}") from None
    except (KeyError, IndexError, TypeError, AttributeError, ValueError):
        raise UserError(
            f"{file} is no Scripture Burrito alignment: expected `records`, each with a list of "
            "`source` and of `target` selectors"
        ) from None
    verses: dict[str, list[Group]] = defaultdict(list)
    for record in records:
        sides = [[_word(str(selector), file) for selector in side] for side in record]
        words = [[word for _, word in side] for side in sides]
        if any(len({verse for verse, _ in side}) > 1 for side in sides):
            words = [[_UNFINDABLE]] * 2  # links do not cross verses, so these cannot be gold
        for verse in dict.fromkeys(verse for verse, _ in sides[reading.reversed]):
            verses[verse].append((words[0], words[1]))
    return (entry_of(0, verse, groups, reading) for verse, groups in verses.items())


def _records(document: Mapping[str, Any]) -> Iterator[list[list[str]]]:
    """The selectors of each record's source and target, however much has been hoisted."""
    for group in document.get("groups") or [document]:
        for record in group["records"]:
            if (record.get("meta") or {}).get("status") == "rejected":
                continue
            if "references" in record:
                record = dict(zip(group.get("roles", ROLES), record["references"], strict=True))
            units = (record[role] for role in ROLES)
            found = (unit["selectors"] if isinstance(unit, dict) else unit for unit in units)
            yield [[unit] if isinstance(unit, str) else list(unit) for unit in found]


def _word(selector: str, file: InputFile) -> tuple[str, Word]:
    match = _IN_A_VERSE.fullmatch(selector) or _IN_A_SENTENCE.fullmatch(selector)
    if not match or not int(match[2]):
        raise UserError(f"{file}: expected a selector such as 41001001003, found {selector[:30]!r}")
    return match[1], Word(int(match[2]), match[3] or "")


def write(names: Sequence[str], sentences: Iterable[AlignedSentence]) -> Iterator[str]:
    """A record on each line, with the first edition as the source."""
    yield '{"format": "alignment", "version": "0.3", "groups": [{\n"records": ['
    comma, schemes = "", ["BCVW|token-string"] * 2
    for sentence in sentences:
        verses = [key_of(label.partition("+")[0]) for label in sentence.ids]
        if not sentence.links:
            continue
        if is_verse_id(verses[0]):
            source, target = _in_verses(verses, sentence)
        else:
            schemes = ["id/number|token-string"] * 2
            source, target = (
                [f"{label}/{number}|{token}" for number, token in enumerate(tokens, 1)]
                for label, tokens in zip(sentence.ids, sentence.tokens, strict=True)
            )
        for firsts, seconds, confidence in grouped(x for x in sentence.links if source[x[0]]):
            record = {
                "source": [source[i] for i in firsts],
                "target": [target[j] for j in seconds],
                "meta": {"confidence": round(float(confidence), 2)},
            }
            yield f"{comma}\n{json.dumps(record, ensure_ascii=False)}"
            comma = ","
    hoisted = {
        "type": "translation",
        "roles": ROLES,
        "documents": [{"docid": n, "scheme": s} for n, s in zip(names, schemes, strict=True)],
        "meta": {"creator": "lexweave", "origin": "automatic"},
    }
    yield f"\n],\n{json.dumps(hoisted, ensure_ascii=False)[1:]}]}}\n"


def _in_verses(verses: Sequence[str], sentence: AlignedSentence) -> tuple[list[str], list[str]]:
    """As in Clear Bible's data, the source's punctuation has no number, and the target's has."""
    first, second = sentence.tokens
    target = verses[is_verse_id(verses[1])]
    numbered = zip(accumulate(map(int, map(is_word, first))), first, strict=True)
    return (
        [f"{verses[0]}{number:03}|{token}" * is_word(token) for number, token in numbered],
        [f"{target}{number:03}|{token}" for number, token in enumerate(second, 1)],
    )

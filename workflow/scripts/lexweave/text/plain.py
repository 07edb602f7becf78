"""An edition that is no Bible. Nothing in it is moved; the first edition's ids are everyone's."""

import logging
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from lexweave.text.edition import MOST_TOKENS, Edition, Part
from lexweave.text.lines import MERGED, Line, is_blank
from lexweave.text.listing import Listing
from lexweave.text.parallel import Couples
from lexweave.text.tokenise import tokenise

log = logging.getLogger(__name__)


def make_edition(
    name: str, lines: Sequence[Line], couples: Couples, tokeniser: str
) -> tuple[Edition, Listing, dict[str, Any]]:
    """The edition, its listing, and its row of the corpus table."""
    shared = {line: other.key for line, other in couples}
    by_id = all(line.key == key for line, key in shared.items()) and lines[0].label
    merged = [line for line, after in pairwise(lines) if after.text == MERGED != line.text]
    own_ids, tokens = [], {}
    for line in lines:
        # A line with no id and no counterpart must not take another line's number.
        own_ids.append(shared.get(line, line.key if by_id else ""))
        if own_ids[-1] and line.text != MERGED and not is_blank(line.text):
            tokens[own_ids[-1]] = tokenise(line.text, tokeniser)
    too_long = {key for key, words in tokens.items() if len(words) > MOST_TOKENS}
    if too_long:
        log.warning(
            "%s: %d lines, of which this is the first, have over %d tokens; they are not aligned",
            *(lines[min(map(own_ids.index, too_long))].place, len(too_long), MOST_TOKENS),
        )
    if merged:
        log.warning(
            "%s: %d lines, of which this is the first, also hold the text of a %s line after them; "
            "they are not aligned",
            *(merged[0].place, len(merged), MERGED),
        )
    left_out = {shared.get(line, line.key) for line in merged} | too_long
    kept = {
        key: [Part(key, words)] for key, words in tokens.items() if words and key not in left_out
    }
    if not kept:
        raise lines[0].error(f"{name} has no text that can be aligned")
    summary: dict[str, Any] = {
        "edition": name,
        "verses": len(kept),
        "tokens": sum(len(parts[0].tokens) for parts in kept.values()),
        "read": sum(not (is_blank(line.text) or line.text == MERGED) for line in lines),
        "kept": len(kept),
        "merged": len(merged),
        "too_long": len(too_long),
    }
    summary["surplus"] = summary["read"] - len(kept) - len(left_out)
    return Edition(kept), Listing.of(lines, own_ids, tokens), summary

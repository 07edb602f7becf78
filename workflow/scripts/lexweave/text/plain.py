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
            tokens[own_ids[-1]] = own = tokenise(line.text, tokeniser)
            if len(own) > MOST_TOKENS:
                raise line.error(f"{len(own)} tokens are over the limit of {MOST_TOKENS}; split it")
    if merged:
        log.warning(
            "%s: %d lines, of which this is the first, also hold the text of a %s line after them; "
            "they are not aligned",
            *(merged[0].place, len(merged), MERGED),
        )
    left_out = {shared.get(line, line.key) for line in merged}
    kept = {key: [Part(key, own)] for key, own in tokens.items() if own and key not in left_out}
    if not kept:
        raise lines[0].error(f"{name} has no text that can be aligned")
    summary: dict[str, Any] = {
        "edition": name,
        "verses": len(kept),
        "tokens": sum(len(parts[0].tokens) for parts in kept.values()),
        "read": sum(not (is_blank(line.text) or line.text == MERGED) for line in lines),
        "kept": len(kept),
        "merged": len(merged),
    }
    summary["surplus"] = summary["read"] - len(kept) - len(merged)
    return Edition(kept), Listing.of(lines, own_ids, tokens), summary

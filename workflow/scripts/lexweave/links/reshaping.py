"""Links as other tools want them: in one direction, or between the pieces of words."""

from collections.abc import Sequence

import numpy as np

from lexweave.links.directed import UNLINKED, Directed
from lexweave.links.links import Links
from lexweave.ragged import Array, Ragged
from lexweave.text.numbered import Text
from lexweave.text.subwords import Pieces

DIRECTIONS = ("forward", "reverse")
"""As in fast_align: forward, each token of the second edition chooses one of the first."""


def best_partners(links: Links, direction: str) -> Links:
    choosing = links.second if direction == "forward" else links.first
    return _surest(links, choosing.row_of_value << 20 | choosing.values)


def one_direction(directed: Directed, direction: str) -> Links:
    partners = directed.forward if direction == "forward" else directed.reverse
    linked = np.flatnonzero(partners.values != UNLINKED)
    offsets = linked.searchsorted(partners.offsets)
    positions = linked - partners.offsets[partners.row_of_value[linked]]
    links = Links(
        directed.verses, *(Ragged(x, offsets) for x in (partners.values[linked], positions))
    )
    return links if direction == "forward" else links.reversed()


def between_pieces(links: Links, texts: Sequence[Text], pieces: Sequence[Pieces]) -> Links:
    """Each piece of a token is linked to each piece of its partner."""
    assert links.confidence is not None
    (top, bottom), (left, right) = (
        (side.starts[tokens], side.stops[tokens])
        for side, tokens in zip(pieces, links.tokens(texts), strict=True)
    )
    sizes = (bottom - top) * (right - left)
    made = Ragged.from_lengths(np.repeat(np.arange(len(sizes)), sizes), sizes)
    link, offsets = made.values, made.offsets[links.first.offsets]
    down, across = np.divmod(np.arange(len(link)) - made.offsets[link], (right - left)[link])
    columns = top[link] + down, left[link] + across, links.confidence.values[link]
    links = Links(links.verses, *(Ragged(column, offsets) for column in columns))
    return _surest(links, (links.first.row_of_value << 20 | columns[0]) << 20 | columns[1])


def _surest(links: Links, keys: Array) -> Links:
    """Of the links with equal keys, the surest is kept."""
    assert links.confidence is not None
    order = np.lexsort((-links.confidence.values.astype(float), keys))
    kept = np.sort(order[np.diff(keys[order], prepend=-1) != 0])
    return links.picked(links.verses, Ragged(kept, kept.searchsorted(links.first.offsets)))

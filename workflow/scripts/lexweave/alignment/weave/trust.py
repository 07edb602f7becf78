"""Adding an encoder to a model, as far as it knows the two languages.

The corpus is the judge: an encoder that knows them repeats the links that the counts are sure of.
"""

import logging
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lexweave.alignment.weave.corpus import Block, spread
from lexweave.alignment.weave.decoder.shipped import shipped_decoder, trusting
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.model import Model
from lexweave.alignment.weave.similarities import MUTUAL
from lexweave.alignment.weave.words import Key
from lexweave.ragged import Array

JUDGED_SENTENCES = 32
"""A corpus with fewer cannot judge, and has nothing better than the encoder."""
SURE, CHOSEN = 0.7, 0.15
"""The least confidence of a sure link, and the least share of its two words' mutual choice."""
IGNORANT, KNOWING = 0.45, 0.9
"""Trust grows from 0 to 1 between these shares of the sure links. Position alone gives a third."""
PRIOR_LINKS = 10
"""So many links count as repeated beforehand."""

log = logging.getLogger(__name__)


def with_encoder(model: Model, encoder: str, rows: Array, take: Callable[[Array], Block]) -> Model:
    """`rows` are those that both editions have, and `take` gives some of them."""
    trust, full = 1.0, replace(model, encoder=encoder)
    if len(rows) >= JUDGED_SENTENCES:
        block = take(rows[spread(len(rows), JUDGED_SENTENCES)])
        repeated = np.concatenate([*map(repeated_links, full.evidence(block))])
        share = (repeated.sum() + PRIOR_LINKS) / (len(repeated) + PRIOR_LINKS)
        trust = float(np.interp(share, (IGNORANT, KNOWING), (0, 1)))
    if not trust:
        log.warning("%s does not know one of %s and %s, and is not used", encoder, *model.pair)
        return model
    if trust < 1:
        log.info("%s knows %s and %s in part, and has weight %.2f", encoder, *model.pair, trust)
    return replace(full, linker=trusting(trust))


def repeated_links(evidence: Evidence) -> Array:
    """Of the sure links between words that sound unlike, whether the encoder has each too."""
    assert evidence.similarities is not None
    cells, confidence = shipped_decoder(False).scores(evidence._replace(similarities=None))
    grid, cells = evidence.grid, cells[confidence > SURE]
    (sound, mark), (other_sound, _) = (
        keys[:, tokens]
        for keys, tokens in zip(
            grid.keys([Key.SOUND, Key.PUNCTUATION]), grid.ends(cells), strict=True
        )
    )
    return evidence.similarities[MUTUAL, cells[(sound != other_sound) & (mark == 0)]] > CHOSEN

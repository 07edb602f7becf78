"""From a text and its votes to a tagger. No tag of the target language comes near it."""

import numpy as np
import torch

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.tagging.fit import Schedule, fit
from lexweave.tagging.spelling import SpellingEncoder
from lexweave.tagging.tagged import Tagged
from lexweave.tagging.weave.labels import wanted_tags
from lexweave.tagging.weave.model import Tagger
from lexweave.tagging.weave.variation import vary
from lexweave.text.numbered import Text


def train_tagger(
    text: Text, votes: Array, treebanks: Tagged, width: int, schedule: Schedule, seed: int
) -> Tagger:
    """`treebanks` are those of the source languages."""
    if not votes.any():
        raise UserError("no word of the target has a link to a source; they may share no verse")
    text, wanted = vary(text, wanted_tags(text, votes), treebanks, np.random.default_rng(seed))
    torch.manual_seed(seed)
    tagger = Tagger(SpellingEncoder.of(text, width))
    fit(tagger, tagger.scorer(text), text.tokens, wanted, schedule, seed)
    return tagger

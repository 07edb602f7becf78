"""How surprised the translator is by a pair of texts."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import torch

from lexweave.ragged import Array, Ragged
from lexweave.translation.nmt.model import Translator
from lexweave.translation.texts import words_of

PAIRS_AT_ONCE = 256


@torch.no_grad()
def log_perplexities(
    model: Translator, sources: Ragged, languages: Array, targets: Ragged
) -> Array:
    """For each target token, so that long words are not penalised."""
    model.eval()
    losses = np.zeros(len(sources), np.float32)
    order = np.lexsort((sources.lengths, targets.lengths))
    for start in range(0, len(order), PAIRS_AT_ONCE):
        some = order[start : start + PAIRS_AT_ONCE]
        losses[some] = model(sources.take(some), languages[some], targets.take(some)).cpu().numpy()
    return losses / (targets.lengths + 1)


def score_both_ways(
    model: Translator, pairs: pd.DataFrame, languages: Sequence[str]
) -> pd.DataFrame:
    sides = []
    for words in (pairs.source, pairs.target):
        numbers, distinct = pd.factorize(words)
        texts = [" ".join(words_of(word)) for word in distinct]
        sides.append(model.vocabulary.encode(texts).take(numbers))
    first, second = (np.full(len(pairs), t) for t in model.vocabulary.language_tokens(languages))
    return pairs.assign(
        translation=log_perplexities(model, sides[0], second, sides[1]),
        inverse_translation=log_perplexities(model, sides[1], first, sides[0]),
    )

"""Words with no context, as a pretrained encoder sees them."""

from collections.abc import Sequence

import numpy as np

from lexweave.alignment.weave.encoder import load_encoder
from lexweave.progress import progress
from lexweave.ragged import Array

WORDS_AT_ONCE = 2000


def embed_words(encoder: str, words: Sequence[str]) -> Array:
    """The mean of each word's subwords, in the two later layers that the encoder gives."""
    encode = load_encoder(encoder).encode
    vectors = [
        encoded.vectors[1:].mean((0, 1)).astype(np.float16)
        for start in progress(range(0, len(words), WORDS_AT_ONCE), "encoding", unit="batches")
        for encoded in encode([word.split() for word in words[start : start + WORDS_AT_ONCE]])
    ]
    return np.stack(vectors)

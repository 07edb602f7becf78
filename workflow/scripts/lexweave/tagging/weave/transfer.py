"""Direct transfer: a linear layer on a multilingual encoder, trained on the sources' treebanks."""

import logging
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from lexweave.errors import UserError
from lexweave.ragged import Array
from lexweave.tagging.tagged import TAGS, Tagged
from lexweave.text.numbered import Text

TREEBANK_WORDS, JUDGED_WORDS = 20_000, 4_000
PENALTY = 0.1
"""On the squared weights, for each word."""
CHANCE, FLUENT, MOST_SHARE = 0.3, 0.75, 0.75
"""Between these two agreements with the projected tags, the layer's share grows to the third."""
SENTENCES_AT_ONCE = 256

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Transfer:
    encoder: str
    weights: Array
    """Dimensions by tags. The last row has the biases."""
    share: float
    """In the tagger's probabilities."""
    depths: list[float]
    """Of the layers that the weights are for."""

    @classmethod
    def fit(
        cls, encoder: str, treebanks: Tagged, text: Text, wanted: Array, seed: int
    ) -> "Transfer":
        """The target's `text` and its projected tags only show how well the encoder knows it."""
        from lexweave.alignment.weave.encoder import DEPTHS

        random = np.random.default_rng(seed)
        sample = treebanks.take(some_rows(treebanks.text, TREEBANK_WORDS, random))
        weights = _linear_layer(word_vectors(encoder, sample.text), sample.tags)
        rows = some_rows(text, JUDGED_WORDS, random)
        direct = cls(encoder, weights, 1, [*DEPTHS]).probabilities(text.take(rows)).argmax(1)
        projected = wanted[text.places(rows)]
        trust = projected.sum(1) * (projected.argmax(1) != TAGS.index("PUNCT"))
        agreement = trust @ (direct == projected.argmax(1)) / max(trust.sum(), 1e-6)
        share = float(np.interp(agreement, (CHANCE, FLUENT), (0, MOST_SHARE)))
        log.info(
            "the encoder agrees with %.0f%% of the projected tags, and gets a share of %.2f",
            *(100 * agreement, share),
        )
        return cls(encoder, weights, share, [*DEPTHS])

    def probabilities(self, text: Text) -> Array:
        from lexweave.alignment.weave.encoder import DEPTHS

        if self.depths != [*DEPTHS]:
            raise UserError("this tagger is for other layers of its encoder; run `project` again")
        rows = np.arange(len(text.ids))
        parts = np.split(rows, rows[SENTENCES_AT_ONCE::SENTENCES_AT_ONCE])
        vectors = (word_vectors(self.encoder, text.take(part)) for part in parts)
        logits = [some @ self.weights[:-1] + self.weights[-1] for some in vectors if len(some)]
        return softmax(np.vstack([self.weights[:0], *logits]), 1)


def word_vectors(encoder: str, text: Text) -> Array:
    """The mean of each word's subwords, in the first and the last of the encoder's read layers."""
    from lexweave.alignment.weave.encoder import load_encoder

    sentences = [sentence for sentence in text.sentences() if sentence]
    means = [
        np.add.reduceat(np.hstack([*vectors[[0, -1]]]), np.cumsum(sizes) - sizes) / sizes[:, None]
        for vectors, sizes in load_encoder(encoder).encode(sentences)
    ]
    return np.vstack(means, dtype=np.float32) if means else np.empty((0, 0), np.float32)


def some_rows(text: Text, words: int, random: np.random.Generator) -> Array:
    order = random.permutation(len(text.ids))
    return order[: np.cumsum(text.tokens.lengths[order]).searchsorted(words) + 1]


def _linear_layer(vectors: Array, tags: Array) -> Array:
    from scipy.optimize import minimize

    mean, spread = vectors.mean(0), vectors.std(0).mean() + np.float32(1e-6)
    inputs = np.hstack([(vectors - mean) / spread, np.full((len(tags), 1), 10, np.float32)])

    def loss(flat: Array) -> tuple[float, Array]:
        weights, words = flat.reshape(-1, len(TAGS)), np.arange(len(tags))
        errors = softmax(inputs @ weights.astype(np.float32), 1)
        surprise = -np.log(errors[words, tags] + 1e-30).mean()
        errors[words, tags] -= 1
        gradient = inputs.T @ errors / len(tags) + PENALTY * weights
        return surprise + PENALTY / 2 * flat @ flat, gradient.ravel()

    start = np.zeros(inputs.shape[1] * len(TAGS))
    found = minimize(loss, start, method="L-BFGS-B", jac=True, options={"maxiter": 30})
    weights = found.x.reshape(-1, len(TAGS))
    slopes = weights[:-1] / spread
    return np.vstack([slopes, 10 * weights[-1] - mean @ slopes]).astype(np.float32)

"""The network of the source taggers and of weave's: spelling vectors, and a BiLSTM over them."""

from collections.abc import Mapping
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from lexweave.ragged import Array
from lexweave.storage.weights import set_weights, weights_of
from lexweave.tagging.spelling import SpellingEncoder
from lexweave.tagging.tagged import TAGS
from lexweave.tagging.training import Scorer, predict
from lexweave.text.numbered import Text


class Network(nn.Module):
    def __init__(
        self, encoder: SpellingEncoder, dropout: float = 0.0, word_dropout: float = 0.0
    ) -> None:
        super().__init__()
        self.encoder, self.dropout, self.word_dropout = encoder, dropout, word_dropout
        self.context = nn.LSTM(encoder.width, encoder.width, batch_first=True, bidirectional=True)
        self.from_word = nn.Linear(encoder.width, len(TAGS))
        self.from_context = nn.Linear(2 * encoder.width, len(TAGS))

    def scorer(self, text: Text) -> Scorer:
        vectors = self.encoder.reader(text)

        def logits(places: Array) -> Tensor:
            words = F.dropout(vectors(places), self.dropout, self.training)
            if self.training and self.word_dropout:
                words = words * (torch.rand(*places.shape, 1) >= self.word_dropout)
            context = F.dropout(self.context(words)[0], self.dropout, self.training)
            return self.from_word(words) + self.from_context(context)

        return logits

    def tag(self, text: Text) -> Array:
        return predict(self.scorer(text), text.tokens)

    def stored(self) -> tuple[dict[str, Array], dict[str, Any]]:
        return weights_of(self), {"features": self.encoder.features, "width": self.encoder.width}

    @classmethod
    def of(cls, arrays: Mapping[str, Array], details: Mapping[str, Any]) -> Self:
        with torch.random.fork_rng(devices=[]):  # the first weights are random
            network = cls(SpellingEncoder(details["features"], details["width"]))
        set_weights(network, arrays)
        return network.eval()

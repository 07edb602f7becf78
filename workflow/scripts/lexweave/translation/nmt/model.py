"""An LSTM encoder-decoder with global attention and input feeding (Luong et al. 2015)."""

from dataclasses import asdict, dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from lexweave.ragged import Array, Ragged
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of
from lexweave.translation.nmt.subwords import END, PADDING, START, Vocabulary


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    embedding: int
    dropout: float


class Translator(nn.Module):
    def __init__(self, vocabulary: Vocabulary, shape: Shape) -> None:
        super().__init__()
        self.vocabulary, self.shape = vocabulary, shape
        layers, width, embedding = shape.layers, shape.width, shape.embedding
        self.embedding = nn.Embedding(len(vocabulary), embedding)
        nn.init.normal_(self.embedding.weight, std=embedding**-0.5)
        self.encoder = nn.ModuleList(
            nn.LSTM(width if layer else embedding, width, batch_first=True)
            for layer in range(layers)
        )
        self.decoder = nn.ModuleList(
            nn.LSTMCell(width if layer else 2 * embedding, width) for layer in range(layers)
        )
        self.keys = nn.Linear(width, width, bias=False)
        self.attentional = nn.Linear(2 * width, embedding)
        self.output_bias = nn.Parameter(torch.zeros(len(vocabulary)))
        self.dropout = nn.Dropout(shape.dropout)

    def forward(self, sources: Ragged, languages: Array, targets: Ragged) -> Tensor:
        """Each target's negative log probability, its end included, given source and language."""
        source, target = self._padded(sources, languages), self._padded(targets, START)
        memory, states = self._embedded(source), []
        last = (torch.arange(len(source)), (source != PADDING).sum(1) - 1)
        for layer in self.encoder:
            memory = layer(self.dropout(memory))[0]
            states.append((memory[last], torch.zeros_like(memory[last])))
        keys, unseen = self.keys(memory), (source == PADDING)[:, None]

        fed, outputs = memory.new_zeros(len(source), self.shape.embedding), []
        for word in self._embedded(target[:, :-1]).unbind(1):
            hidden = torch.cat([word, fed], 1)
            for number, cell in enumerate(self.decoder):
                states[number] = cell(self.dropout(hidden), states[number])
                hidden = states[number][0]
            attention = (hidden[:, None] @ keys.mT).masked_fill(unseen, -torch.inf).softmax(2)
            fed = self.attentional(torch.cat([hidden, (attention @ memory)[:, 0]], 1)).tanh()
            outputs.append(fed)

        wanted = target[:, 1:]
        real = wanted != PADDING
        attended = self.dropout(torch.stack(outputs, 1)[real])
        logits = F.linear(attended, self.embedding.weight, self.output_bias)
        losses = F.cross_entropy(logits, wanted[real], reduction="none")
        return losses.new_zeros(len(source)).index_add(0, real.nonzero()[:, 0], losses)

    def _embedded(self, tokens: Tensor) -> Tensor:
        return self.embedding(tokens) * self.shape.embedding**0.5

    def _padded(self, texts: Ragged, first: Array | int) -> Tensor:
        rows = np.full((len(texts), texts.lengths.max() + 2), PADDING)
        rows[:, 0] = first
        rows[:, 1:][np.arange(rows.shape[1] - 1) < texts.lengths[:, None]] = texts.values
        rows[np.arange(len(texts)), texts.lengths + 1] = END
        return torch.as_tensor(rows, device=self.output_bias.device)

    def save(self, path: StrPath) -> None:
        details = {"vocabulary": asdict(self.vocabulary), "shape": asdict(self.shape)}
        tensors.write(path, "nmt", weights_of(self), **details)

    @classmethod
    def load(cls, path: StrPath) -> "Translator":
        arrays, details = tensors.read(path, "nmt")
        model = cls(Vocabulary(**details["vocabulary"]), Shape(**details["shape"]))
        set_weights(model, arrays)
        return model

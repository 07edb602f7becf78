"""A pretrained multilingual encoder as evidence: how alike two words are in their sentences."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from lexweave.alignment.weave.similarities import SIMILARITIES, Encoded, compare
from lexweave.errors import UserError
from lexweave.extras import requiring
from lexweave.ragged import Array

with requiring("encoder"):
    import torch
    import transformers
    from torch import Tensor

from lexweave.alignment.weave.quantising import quantise
from lexweave.devices import best_device

DEPTHS = (4 / 12, 5 / 12, 6 / 12)
"""The layers that are read, as shares of all. The later ones are not loaded."""
SUBWORDS_AT_ONCE = 2048
SENTENCES_AT_ONCE = 256
Tokens = Sequence[str]


class Encoder:
    def __init__(self, name: str, device: torch.device | None = None) -> None:
        """`name` is a model on the Hugging Face hub, or a folder."""
        self._device = device or best_device()
        verbosity = transformers.logging.get_verbosity()
        transformers.logging.set_verbosity_error()  # it would list the layers that are left out
        try:
            config = transformers.AutoConfig.from_pretrained(name)
            self._layers = [max(round(config.num_hidden_layers * depth), 1) for depth in DEPTHS]
            config.num_hidden_layers = self._layers[-1]
            self._tokeniser: Any = transformers.AutoTokenizer.from_pretrained(name)
            model = transformers.AutoModel.from_pretrained(name, config=config)
        except (OSError, ValueError) as error:
            raise UserError(
                f"cannot load the encoder {name} ({str(error).splitlines()[0]}). "
                "On an offline machine, name a folder that holds it."
            ) from None
        finally:
            transformers.logging.set_verbosity(verbosity)
        self._model = model.to(self._device).eval()
        if self._device.type == "cpu":
            quantise(self._model)
        positions = getattr(config, "max_position_embeddings", 512)
        self._window = min(positions, self._tokeniser.model_max_length) - 4

    @torch.inference_mode()
    def encode(self, sentences: Sequence[Tokens]) -> list[Encoded]:
        words = list({word: None for sentence in sentences for word in sentence})
        numbers = self._tokeniser(words, add_special_tokens=False)["input_ids"] if words else []
        unknown = [self._tokeniser.unk_token_id]
        subwords = {word: ids or unknown for word, ids in zip(words, numbers, strict=True)}
        rows = [
            [number for word in sentence for number in subwords[word]] for sentence in sentences
        ]
        windows = [
            (n, *span) for n, row in enumerate(rows) for span in _windows(len(row), self._window)
        ]
        shape = len(self._layers), self._model.config.hidden_size
        vectors = [torch.empty(shape[0], len(row), shape[1]) for row in rows]
        for batch in _batches(windows):
            states = self._states([rows[row][start:stop] for row, start, stop, _ in batch])
            for place, (row, start, stop, skipped) in enumerate(batch):
                vectors[row][:, start + skipped : stop] = states[:, place, skipped : stop - start]
        return [
            Encoded(found.numpy(), np.array([len(subwords[word]) for word in sentence]))
            for found, sentence in zip(vectors, sentences, strict=True)
        ]

    def similarities(self, first: Sequence[Tokens], second: Sequence[Tokens]) -> Array:
        """For the cells of these sentences, the rows of numbers that `compare` gives."""
        found = [np.empty((SIMILARITIES, 0), np.float32)]
        rows = [row for row in range(len(first)) if first[row] and second[row]]
        for start in range(0, len(rows), SENTENCES_AT_ONCE):
            some = rows[start : start + SENTENCES_AT_ONCE]
            encoded = self.encode([side[row] for side in (first, second) for row in some])
            found += map(compare, encoded[: len(some)], encoded[len(some) :])
        return np.hstack(found)

    def _states(self, rows: Sequence[list[int]]) -> Tensor:
        """Layers, sentences, subwords, dimensions; without the sign that opens a sentence."""
        marked = [self._tokeniser.build_inputs_with_special_tokens(row) for row in rows]
        opening = self._tokeniser.build_inputs_with_special_tokens([-1]).index(-1)
        numbers = torch.full((len(rows), max(map(len, marked))), self._tokeniser.pad_token_id)
        mask = torch.zeros_like(numbers)
        for place, row in enumerate(marked):
            numbers[place, : len(row)], mask[place, : len(row)] = torch.tensor(row), 1
        batch = {"input_ids": numbers.to(self._device), "attention_mask": mask.to(self._device)}
        states = self._model(**batch, output_hidden_states=True).hidden_states
        return torch.stack([states[layer][:, opening:] for layer in self._layers]).float().cpu()


@lru_cache(1)
def load_encoder(name: str) -> Encoder:
    return Encoder(name)


def _windows(length: int, size: int) -> Iterator[tuple[int, int, int]]:
    """Start, stop, and how many opening subwords are only context. A long sentence has several."""
    done = 0
    while done < length:
        start = max(done - size // 4, 0)
        yield start, min(start + size, length), done - start
        done = start + size


def _batches(windows: Sequence[tuple[int, ...]]) -> Iterator[list[tuple[int, ...]]]:
    """Of like length, so that little is padding."""
    batch: list[tuple[int, ...]] = []
    for window in sorted(windows, key=lambda window: window[2] - window[1]):
        if batch and (len(batch) + 1) * (window[2] - window[1]) > SUBWORDS_AT_ONCE:
            yield batch
            batch = []
        batch.append(window)
    if batch:
        yield batch

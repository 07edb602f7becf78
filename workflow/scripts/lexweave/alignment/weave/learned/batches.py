"""Sentences of like shape, padded into tensors."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lexweave.alignment.weave.learned.examples import Answer, Example
from lexweave.alignment.weave.learned.memory import Memory
from lexweave.ragged import Array


class Batch(NamedTuple):
    cells: Tensor
    """Sentences, rows, columns, features."""
    real: Tensor
    answers: Tensor
    tokens: list[Tensor]
    embeddings: list[Tensor]
    places: Array
    """Of the real cells in the example's grid."""


def batches(
    example: Example, memory: Memory, size: int, wanted: Array | bool = True
) -> Iterator[Batch]:
    """Each has at most `size` cells with its padding, or else one of the `wanted` sentences."""
    features = np.hstack([example.cells, memory.features(example)])
    embeddings, bounds = memory.embeddings(example), example.grid.bounds
    heights, widths = (side.lengths for side in example.grid.sides)
    for sentences in _runs(heights, widths * wanted, size):
        rows, columns = (np.arange(part[sentences].max()) for part in (heights, widths))
        in_rows, in_columns = rows < heights[sentences, None], columns < widths[sentences, None]
        real = in_rows[:, :, None] & in_columns[:, None]
        starts = bounds.cells[sentences, None] + rows * widths[sentences, None]
        cells = (starts[:, :, None] + columns) * real
        tokens = [
            (bounds.first[sentences, None] + rows) * in_rows,
            (bounds.second[sentences, None] + columns) * in_columns,
        ]
        yield Batch(
            torch.from_numpy(features[cells]),
            torch.from_numpy(real),
            torch.from_numpy(np.where(real, example.answers[cells], np.int8(Answer.UNKNOWN))),
            [torch.from_numpy(example.tokens[side][tokens[side]]) for side in (0, 1)],
            [torch.from_numpy(embeddings[side][tokens[side]]) for side in (0, 1)],
            cells[real],
        )


def _runs(heights: Array, widths: Array, size: int) -> Iterator[list[int]]:
    run: list[int] = []
    height = width = 0
    order = np.lexsort((widths, heights // 4))
    for sentence in order[(heights * widths)[order] > 0].tolist():
        height, width = max(height, heights[sentence]), max(width, widths[sentence])
        if run and (len(run) + 1) * height * width > size:
            yield run
            run, height, width = [], heights[sentence], widths[sentence]
        run.append(sentence)
    if run:
        yield run

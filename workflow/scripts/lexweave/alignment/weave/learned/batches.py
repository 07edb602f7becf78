"""Verses of like shape, padded into tensors."""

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
    """Verses, rows, columns, features."""
    real: Tensor
    answers: Tensor
    tokens: list[Tensor]
    embeddings: list[Tensor]
    places: Array
    """Of the real cells in the lesson's grid."""


def batches(lesson: Example, memory: Memory, size: int) -> Iterator[Batch]:
    """Each has at most `size` cells with its padding, or else one verse."""
    features = np.hstack([lesson.cells, memory.features(lesson)])
    embeddings, bounds = memory.embeddings(lesson), lesson.grid.bounds
    heights, widths = (tokens.lengths for tokens in lesson.grid.tokens)
    for verses in _runs(heights, widths, size):
        rows, columns = (np.arange(own[verses].max()) for own in (heights, widths))
        in_rows, in_columns = rows < heights[verses, None], columns < widths[verses, None]
        real = in_rows[:, :, None] & in_columns[:, None]
        starts = bounds.cells[verses, None] + rows * widths[verses, None]
        cells = (starts[:, :, None] + columns) * real
        tokens = [
            (bounds.first[verses, None] + rows) * in_rows,
            (bounds.second[verses, None] + columns) * in_columns,
        ]
        yield Batch(
            torch.from_numpy(features[cells]),
            torch.from_numpy(real),
            torch.from_numpy(np.where(real, lesson.answers[cells], np.int8(Answer.UNKNOWN))),
            [torch.from_numpy(lesson.tokens[side][tokens[side]]) for side in (0, 1)],
            [torch.from_numpy(embeddings[side][tokens[side]]) for side in (0, 1)],
            cells[real],
        )


def _runs(heights: Array, widths: Array, size: int) -> Iterator[list[int]]:
    run: list[int] = []
    height = width = 0
    for verse in np.lexsort((widths, heights // 4)).tolist():
        height, width = max(height, heights[verse]), max(width, widths[verse])
        if run and (len(run) + 1) * height * width > size:
            yield run
            run, height, width = [], heights[verse], widths[verse]
        run.append(verse)
    if run:
        yield run

"""A small network over a sentence's cells, which corrects the decoder's log odds."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lexweave.alignment.weave.learned.batches import Batch
from lexweave.alignment.weave.learned.examples import CELL_FEATURES, PRIOR, TOKEN_FEATURES
from lexweave.alignment.weave.learned.memory import MEMORY_FEATURES, Memory

WIDTH, INNER_WIDTH, DEPTH = 32, 16, 3


class TokenEncoder(nn.Module):
    def __init__(self, vocabulary: int, dropout: float) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary + 1, WIDTH)
        nn.init.normal_(self.embedding.weight, std=0.05)
        # Stored weights go by this name; it reads the word's statistics.
        self.habits = nn.Linear(TOKEN_FEATURES, WIDTH)
        self.context = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)
        self.dropout = nn.Dropout(dropout)
        self.out = nn.Linear(WIDTH, 2 * WIDTH)

    def forward(self, features: Tensor, keys: Tensor, real: Tensor) -> tuple[Tensor, ...]:
        """A term to add to the token's cells, and a factor to multiply with the other token's."""
        kept = self.dropout(torch.ones(*keys.shape, 1))
        tokens = ((self.embedding(keys) * kept).sum(2) + self.habits(features)) * real[..., None]
        tokens = tokens + functional.relu(self.context(tokens.mT)).mT
        return self.out(self.dropout(tokens)).chunk(2, -1)


class Block(nn.Module):
    """A cell looks at its eight neighbours, and at the likely links of its row and its column."""

    def __init__(self) -> None:
        super().__init__()
        self.neighbours = nn.Conv2d(WIDTH, INNER_WIDTH, 3, padding=1)
        self.gate = nn.Linear(WIDTH, 1)
        self.lines = nn.ModuleList(nn.Linear(WIDTH + 1, INNER_WIDTH) for _ in range(2))
        self.out = nn.Linear(INNER_WIDTH, WIDTH)
        nn.init.zeros_(self.out.weight)

    def forward(self, cells: Tensor, real: Tensor, prior: Tensor) -> Tensor:
        cells = cells * real
        likely = torch.sigmoid(self.gate(cells) + prior) * real
        weighed = likely * cells
        seen = self.neighbours(cells.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        for axis, line in enumerate(self.lines, 1):
            links = likely.sum(axis, keepdim=True)
            mean = weighed.sum(axis, keepdim=True) / (links + 0.5)
            seen = seen + line(torch.cat([mean, links], -1))
        return cells + self.out(functional.relu(seen))


class Network(nn.Module):
    def __init__(self, memory: Memory, dropout: float = 0.0) -> None:
        super().__init__()
        sizes = len(memory.first), len(memory.second)
        self.tokens = nn.ModuleList(TokenEncoder(size, dropout) for size in sizes)
        self.cells = nn.Linear(CELL_FEATURES + MEMORY_FEATURES, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(DEPTH))
        self.out = nn.Linear(WIDTH, 1)
        for parameter in self.out.parameters():
            nn.init.zeros_(parameter)

    def forward(self, batch: Batch) -> Tensor:
        """The log odds of each cell."""
        features, real = batch.cells.float(), batch.real[..., None].float()
        lines = batch.real[:, :, 0], batch.real[:, 0]
        (row, row_factor), (column, column_factor) = (
            self.tokens[side](batch.tokens[side], batch.embeddings[side], lines[side])
            for side in (0, 1)
        )
        cells = self.cells(features) + row[:, :, None] + column[:, None]
        cells = functional.relu(cells + row_factor[:, :, None] * column_factor[:, None])
        prior = 4 * features[..., PRIOR, None]
        for block in self.blocks:
            cells = block(cells, real, prior)
        return (self.out(cells) + prior)[..., 0]

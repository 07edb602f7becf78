"""Training and running any tagger."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

from lexweave.progress import progress
from lexweave.ragged import Array, Ragged
from lexweave.storage.checkpoint import Checkpoint, remaining_steps
from lexweave.tagging.tagged import TAGS

Scorer = Callable[[Array], Tensor]
"""From the places of words in a text, a row for each sentence, to a logit for each word and tag."""

WORDS_TAGGED_AT_ONCE = 4000
WARM_UP_SHARE = 0.05

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch_words: int
    learning_rate: float
    min_steps: int = 0
    """A small text is gone through more often, until it has had so many steps."""


@dataclass(frozen=True)
class Settings:
    width: int
    schedule: Schedule

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> "Settings":
        return cls(config["width"], Schedule(**config["schedule"]))


class AdamW(nn.Module):
    """torch's algorithm at its defaults. Its own class first imports a compiler, for seconds."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model
        self._trained = [weights for weights in model.parameters() if weights.requires_grad]
        self._states = [
            (torch.zeros_like(weights), torch.zeros_like(weights), weights.new_zeros(()))
            for weights in self._trained
        ]
        for number, state in enumerate(chain.from_iterable(self._states)):
            self.register_buffer(f"state{number}", state)  # so that a checkpoint has it

    @torch.no_grad()
    def step(self, learning_rate: float) -> None:
        """Of a table with a sparse gradient, only the rows that were used are changed."""
        dense = []
        for weights, (means, squares, steps) in zip(self._trained, self._states, strict=True):
            if weights.grad is not None and weights.grad.is_sparse:
                gradient, tables = weights.grad.coalesce(), (weights, means, squares)
                rows = gradient.indices()[0]
                used = [table.index_select(0, rows) for table in tables]
                _update([(gradient.values(), *used, steps)], learning_rate)
                for table, changed in zip(tables, used, strict=True):
                    table.index_copy_(0, rows, changed)
            elif weights.grad is not None:
                dense.append((weights.grad, weights, means, squares, steps))
        _update(dense, learning_rate)
        self.model.zero_grad()


def _update(parameters: Sequence[tuple[Tensor, ...]], learning_rate: float) -> None:
    gradients, weights, means, squares, steps = map(list, zip(*parameters, strict=True))
    adamw(
        *(weights, gradients, means, squares, [], steps),
        lr=learning_rate,
        beta1=0.9,
        beta2=0.999,
        eps=1e-8,
        weight_decay=0.01,
        amsgrad=False,
        maximize=False,
        fused=True,
    )


def batches(words: Ragged, order: Array, most_words: int) -> Iterator[Array]:
    """Sentences of one length each, so that nothing is padded and none affects another."""
    lengths = words.lengths[order]
    for length in np.unique(lengths[lengths > 0]):
        places = words.offsets[order[lengths == length], None] + np.arange(length)
        yield from np.array_split(places, min(-(-places.size // most_words), len(places)))


def fit(
    model: nn.Module,
    scorer: Scorer,
    words: Ragged,
    wanted: Array,
    schedule: Schedule,
    seed: int,
    checkpoint: Checkpoint | None = None,
    description: str = "training a tagger",
) -> None:
    """`wanted` has a weight for each word and tag; a word with no weight is not learnt from."""
    random, epochs = np.random.default_rng(seed), 0
    steps: list[Array] = []
    while epochs < schedule.epochs or len(steps) < schedule.min_steps:
        epoch = list(batches(words, random.permutation(len(words)), schedule.batch_words))
        steps += [epoch[number] for number in random.permutation(len(epoch))]
        epochs += 1
    optimiser, losses = AdamW(model.train()), []
    remaining = remaining_steps(len(steps), optimiser, [], checkpoint)
    for step in progress(remaining, description, len(steps)):
        if checkpoint:
            torch.manual_seed(seed + step)  # so that resuming changes nothing that is dropped out
        logits = scorer(steps[step])
        weights = torch.as_tensor(wanted[steps[step]], device=logits.device)
        loss = -(weights * logits.log_softmax(2)).sum()
        (loss / schedule.batch_words).backward()
        done = (step + 1) / (len(steps) + 1)
        optimiser.step(schedule.learning_rate * min(done / WARM_UP_SHARE, 1 - done))
        losses.append((loss.item(), weights.sum().item()))
        if len(losses) == len(epoch):
            total, weight = np.sum(losses, 0)
            log.debug("step %d of %d, loss %.3f", step + 1, len(steps), total / (weight or 1))
            losses.clear()
    model.eval()


@torch.no_grad()
def probabilities(scorer: Scorer, words: Ragged) -> Array:
    """A row for each word, and a column for each tag."""
    found = np.zeros((len(words.values), len(TAGS)), np.float32)
    for places in batches(words, np.arange(len(words)), WORDS_TAGGED_AT_ONCE):
        found[places] = scorer(places).softmax(2).cpu().numpy()
    return found


def predict(scorer: Scorer, words: Ragged) -> Array:
    return probabilities(scorer, words).argmax(1).astype(np.int8)

"""Training and running any tagger."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from lexweave.ragged import Array, Ragged
from lexweave.storage.checkpoint import Checkpoint, remaining_steps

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
) -> None:
    """`wanted` has a weight for each word and tag; a word with no weight teaches nothing."""
    random, epochs = np.random.default_rng(seed), 0
    steps: list[Array] = []
    while epochs < schedule.epochs or len(steps) < schedule.min_steps:
        epoch = list(batches(words, random.permutation(len(words)), schedule.batch_words))
        steps += [epoch[number] for number in random.permutation(len(epoch))]
        epochs += 1
    trained = [parameter for parameter in model.train().parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, fused=True)
    losses = []
    for step in remaining_steps(len(steps), model, [optimiser], checkpoint):
        torch.manual_seed(seed + step)  # a resumed training drops out what an unbroken one would
        done = (step + 1) / (len(steps) + 1)
        optimiser.param_groups[0]["lr"] = schedule.learning_rate * min(
            done / WARM_UP_SHARE, 1 - done
        )
        logits = scorer(steps[step])
        weights = torch.as_tensor(wanted[steps[step]], device=logits.device)
        loss = -(weights * logits.log_softmax(2)).sum()
        (loss / schedule.batch_words).backward()
        optimiser.step()
        optimiser.zero_grad()
        losses.append((loss.item(), weights.sum().item()))
        if len(losses) == len(epoch):
            mean = np.divide(*np.sum(losses, 0))
            log.info("step %d of %d, loss %.3f", step + 1, len(steps), mean)
            losses.clear()
    model.eval()


@torch.no_grad()
def predict(scorer: Scorer, words: Ragged) -> Array:
    tags = np.zeros(len(words.values), np.int8)
    for places in batches(words, np.arange(len(words)), WORDS_TAGGED_AT_ONCE):
        tags[places] = scorer(places).argmax(2).cpu().numpy()
    return tags

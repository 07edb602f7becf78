"""Training the translator."""

import logging
from dataclasses import dataclass

import numpy as np
import torch

from lexweave.ragged import Array, Ragged
from lexweave.storage.checkpoint import Checkpoint, remaining_steps
from lexweave.translation.nmt.model import Shape, Translator
from lexweave.translation.nmt.score import log_perplexities
from lexweave.translation.nmt.subwords import Bitext

REPORT_EVERY = 200
WARM_UP_SHARE = 0.02
GRADIENT_NORM = 5.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch: int
    learning_rate: float


def _sides(bitext: Bitext, pairs: Array) -> tuple[Ragged, Array, Ragged]:
    sources, targets = pairs.T
    return bitext.texts.take(sources), bitext.language[targets], bitext.texts.take(targets)


def validation_perplexity(model: Translator, bitext: Bitext) -> float:
    sides = _sides(bitext, bitext.validation)
    return np.exp(np.average(log_perplexities(model, *sides), weights=sides[2].lengths + 1))


def train(
    bitext: Bitext,
    shape: Shape,
    schedule: Schedule,
    seed: int,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> Translator:
    torch.manual_seed(seed)
    model = Translator(bitext.vocabulary, shape).to(device)
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), fused=True)
    # Sentences of like length share a batch, which spares padding.
    lengths = bitext.texts.lengths[bitext.train]
    by_length = bitext.train[np.lexsort((lengths[:, 0] // 4, lengths[:, 1]))]
    batches = np.array_split(by_length, -(-len(by_length) // schedule.batch))
    random = np.random.default_rng(seed)
    order = np.concatenate([random.permutation(len(batches)) for _ in range(schedule.epochs)])
    log.info("training on %s: %d steps on %d sentence pairs", device, len(order), len(by_length))

    for step in remaining_steps(len(order), model, [optimiser], checkpoint):
        torch.manual_seed(seed + step)  # a resumed training drops out what an unbroken one would
        done = (step + 1) / (len(order) + 1)
        rate = schedule.learning_rate * min(done / WARM_UP_SHARE, 1, 2 * (1 - done))
        optimiser.param_groups[0]["lr"] = rate
        sides = _sides(bitext, batches[order[step]])
        loss = model.train()(*sides).sum() / (sides[2].lengths + 1).sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), GRADIENT_NORM)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % REPORT_EVERY == 0:
            log.info("step %d of %d, loss %.3f", step + 1, len(order), loss.item())
        if (step + 1) % len(batches) == 0:
            log.info("validation perplexity %.1f", validation_perplexity(model, bitext))
    return model

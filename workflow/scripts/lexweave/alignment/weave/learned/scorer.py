"""Networks that have learnt a gold set's style, and the links that they give."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.learned.batches import Batch, batches
from lexweave.alignment.weave.learned.examples import Answer, Example
from lexweave.alignment.weave.learned.memory import Memory
from lexweave.alignment.weave.learned.network import Network
from lexweave.links.links import Links
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of

THRESHOLD = 0.45
LEARNING_RATE, WEIGHT_DECAY, WARM_UP = 0.005, 0.05, 0.1
POSSIBLE_WEIGHT = 0.5
SCORING_CELLS = 8000


@dataclass(frozen=True)
class Recipe:
    networks: int
    epochs: float
    batch_cells: int
    dropout: float

    @classmethod
    def for_gold(cls, verses: int) -> "Recipe":
        """A little gold wants more passes, more dropout, and the mean of several networks."""
        plenty = float(np.interp(np.log(verses), np.log([100, 5000]), [0, 1]))
        epochs = float(np.clip(30 * (100 / verses) ** 0.65, 1.5, 50))
        return cls(
            3 if verses < 1000 else 1, epochs, round(2000 + 2000 * plenty), 0.5 - 0.4 * plenty
        )


@dataclass(frozen=True)
class Scorer:
    memory: Memory
    networks: nn.ModuleList

    @classmethod
    def learn(cls, lessons: Sequence[Example], own_pair: bool, seed: int) -> "Scorer":
        """Lessons of another pair teach nothing about particular words."""
        recipe = Recipe.for_gold(sum(len(lesson.grid.verses) for lesson in lessons))
        memory = Memory.of(lessons if own_pair else [])
        ready = [batch for own in lessons for batch in batches(own, memory, recipe.batch_cells)]
        torch.manual_seed(seed)
        networks = [
            _fit(Network(memory, recipe.dropout), ready, recipe) for _ in range(recipe.networks)
        ]
        return cls(memory, nn.ModuleList(networks).eval())

    @torch.inference_mode()
    def links(self, evidence: Evidence) -> Links:
        chances = np.zeros(len(evidence.grid), np.float32)
        for batch in batches(Example.of(evidence), self.memory, SCORING_CELLS):
            each = torch.stack([network(batch)[batch.real] for network in self.networks])
            chances[batch.places] = each.sigmoid().mean(0).numpy()
        cells = np.flatnonzero(chances > THRESHOLD)
        return evidence.grid.links(cells, chances[cells])

    def save(self, path: StrPath) -> None:
        arrays = weights_of(self.networks) | vars(self.memory)
        tensors.write(path, "scorer", arrays, networks=len(self.networks))

    @classmethod
    def load(cls, path: StrPath) -> "Scorer":
        arrays, details = tensors.read(path, "scorer")
        memory = Memory(*(arrays[field.name] for field in fields(Memory)))
        networks = nn.ModuleList(Network(memory) for _ in range(details["networks"]))
        set_weights(networks, arrays)
        return cls(memory, networks.eval())


def _fit(network: Network, ready: Sequence[Batch], recipe: Recipe) -> Network:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    order = torch.cat([torch.randperm(len(ready)) for _ in range(int(recipe.epochs) + 1)])
    steps = round(recipe.epochs * len(ready))
    for step, number in enumerate(order[:steps].tolist()):
        rate = min((step + 1) / (WARM_UP * steps), 1 - step / steps)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * rate
        answers = ready[number].answers
        weights = torch.where(
            answers == Answer.POSSIBLE, POSSIBLE_WEIGHT, answers != Answer.UNKNOWN
        )
        loss = binary_cross_entropy_with_logits(
            network(ready[number]), (answers > Answer.NO).float(), weights, reduction="sum"
        )
        optimiser.zero_grad()
        (loss * 20 / recipe.batch_cells).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, error_if_nonfinite=True)
        optimiser.step()
    return network

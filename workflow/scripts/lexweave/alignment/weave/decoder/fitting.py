"""Training the decoder's network on candidates whose answers are known."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from lexweave.alignment.weave.decoder.candidates import STEPS, Candidates, Graph
from lexweave.alignment.weave.decoder.network import MESSAGE, SENDERS, WEIGHT_STEP, deliver, forward
from lexweave.ragged import Array

_OPPOSITE = np.array([STEPS.index((-down, -across)) for down, across in STEPS])


class Example(NamedTuple):
    """A few sentences."""

    candidates: Candidates
    targets: Array
    weights: Array


class Schedule(NamedTuple):
    steps: int
    examples: int
    """In one step."""
    learning_rate: float
    weight_decay: float
    noise: float
    """Added to the features."""


def first_weights(features: int, width: int, rounds: int, seed: int) -> dict[str, Array]:
    random = np.random.default_rng(seed)

    def matrix(*shape: int, gain: float = 1.0) -> Array:
        return random.normal(0, gain / np.sqrt(shape[-2]), shape).astype(np.float32)

    return {
        "features": matrix(features, width),
        "send": np.abs(matrix(rounds, width, MESSAGE, gain=0.3)),
        "receive": matrix(rounds, SENDERS * MESSAGE, width, gain=0.5),
        "keep": matrix(rounds, width, width, gain=0.5),
        "out": matrix(width, 1, gain=0.3),
    }


def fit(
    start: Mapping[str, Array],
    examples: Sequence[Example],
    chances: Array,
    schedule: Schedule,
    seed: int,
) -> dict[str, Array]:
    """Examples are drawn by their `chances`, and shown in either order of the editions."""
    random = np.random.default_rng(seed)
    weights = {name: torch.tensor(array, requires_grad=True) for name, array in start.items()}
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=schedule.weight_decay, fused=True)
    noise = random.normal(0, schedule.noise, 2**22).astype(np.float32)
    draws = random.choice(
        len(examples), (schedule.steps, schedule.examples), p=chances / chances.sum()
    )
    for step, drawn in enumerate(draws):
        done = (step + 1) / (schedule.steps + 1)
        optimiser.param_groups[0]["lr"] = schedule.learning_rate * min(20 * done, 1 - done)
        candidates, targets, counted = _joined([examples[number] for number in drawn])
        _, features, graph = candidates.swapped() if step % 2 else candidates
        features = features + np.resize(
            noise[random.integers(2**21) :][: features.size], features.shape
        )
        sending = partial(_Deliver.apply, graph)
        found = forward(weights, torch.from_numpy(features), sending, torch.relu)
        loss = binary_cross_entropy_with_logits(found, torch.tensor(targets), torch.tensor(counted))
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
    return {
        name: np.rint(tensor.detach().numpy() / WEIGHT_STEP) * WEIGHT_STEP
        for name, tensor in weights.items()
    }


def _joined(examples: Sequence[Example]) -> Example:
    parts, targets, weights = zip(*examples, strict=True)
    total, count, tokens = sum(map(len, targets)), 0, 0
    neighbours, ends = [], []
    for cells, _, graph in parts:
        neighbours.append(np.where(graph.neighbours < len(cells), graph.neighbours + count, total))
        ends.append(graph.tokens + tokens)
        count, tokens = count + len(cells), tokens + int(graph.tokens.max(initial=0)) + 1
    graph = Graph(np.vstack(neighbours), np.vstack(ends))
    features = np.vstack([part.features for part in parts], dtype=np.float32)
    return Example(Candidates(np.empty(0), features, graph), *map(np.hstack, (targets, weights)))


class _Deliver(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, graph: Graph, messages: Tensor) -> Tensor:
        context.graph, context.received = graph, deliver(messages.detach().numpy(), graph)
        return torch.from_numpy(context.received)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[None, Tensor]:
        neighbours, tokens = (torch.from_numpy(part.astype(np.int64)) for part in context.graph)
        slopes = gradient.reshape(-1, SENDERS, MESSAGE)
        padded = torch.cat([slopes, torch.zeros_like(slopes[:1])]).view(-1, MESSAGE)
        senders = neighbours * SENDERS + torch.from_numpy(_OPPOSITE)
        total = padded.index_select(0, senders.T.ravel()).view(len(STEPS), -1, MESSAGE).sum(0)
        sums = torch.from_numpy(context.received).view(slopes.shape)[:, len(STEPS) :]
        slopes = slopes[:, len(STEPS) :] * (1 - 0.25 * sums) ** 2
        lines = torch.zeros(int(tokens.max()) + 1, MESSAGE)
        lines.index_add_(0, tokens.ravel(), slopes.reshape(-1, MESSAGE))
        return None, total + (lines[tokens] - slopes).sum(1)

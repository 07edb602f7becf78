"""The decoder's network. Its forward pass takes NumPy's arrays, or in training torch's tensors.

In each round a candidate sends a few numbers to its eight neighbours, and to all others of its row
and of its column.

Weights and activations are multiples of a power of two, so their products and sums are exact. A
score thus does not depend on the order in which BLAS adds, which varies from row to row.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from lexweave.alignment.weave.decoder.candidates import STEPS, Candidates, Graph
from lexweave.alignment.weave.hmm import F
from lexweave.compiling import kernel, subroutine
from lexweave.ragged import Array

Operation = Callable[[Any], Any]
MESSAGE = 4
SENDERS = len(STEPS) + 2
WEIGHT_STEP, ACTIVATION_STEP = 2**-9, 2**-7


def forward(
    weights: Mapping[str, Any], features: Any, deliver: Operation, rectify: Operation
) -> Any:
    """Each candidate's log odds. One feature is always 1, so the layers need no biases."""
    state = rectify(features @ weights["features"])
    for send, receive, keep in zip(
        weights["send"], weights["receive"], weights["keep"], strict=True
    ):
        update = deliver(rectify(state @ send)) @ receive
        update += state @ keep
        state = state + rectify(update)
    return (state @ weights["out"])[:, 0]


def log_odds(weights: Mapping[str, Array], candidates: Candidates) -> Array:
    features = np.empty(candidates.features.shape, F)
    _round(candidates.features.ravel(), features.ravel())
    return forward(weights, features, partial(deliver, graph=candidates.graph), _rectify)


def _rectify(values: Array) -> Array:
    _drop_negatives(values.ravel())
    return values


@subroutine
def _rounded(value: np.float32) -> np.float32:
    return np.rint(value * F(1 / ACTIVATION_STEP)) * F(ACTIVATION_STEP)


@kernel
def _round(values: Array, out: Array) -> None:
    for place in range(np.uintp(len(values))):
        out[place] = _rounded(values[place])


@kernel
def _drop_negatives(values: Array) -> None:
    for place in range(np.uintp(len(values))):
        values[place] = _rounded(max(values[place], F(0)))


def deliver(messages: Array, graph: Graph) -> Array:
    """What each candidate gets from its neighbours, and summed, from its row and its column."""
    received = np.empty((len(messages), SENDERS * MESSAGE), F)
    sent = np.vstack([messages, np.zeros((1, MESSAGE), F)])
    totals = np.zeros((graph.tokens.max(initial=0) + 1) * MESSAGE, F)
    _deliver(sent.ravel(), graph, totals, received.ravel())
    return received


@kernel
def _deliver(sent: Array, graph: Graph, totals: Array, received: Array) -> None:
    neighbours, tokens, size = graph.neighbours, graph.tokens, np.uintp(MESSAGE)
    for number in range(np.uintp(len(tokens))):
        for side in range(2):
            at = tokens[number, side] * size
            for part in range(size):
                totals[at + part] += sent[number * size + part]
    for number in range(np.uintp(len(tokens))):
        to = number * np.uintp(SENDERS * MESSAGE)
        for step in range(len(STEPS)):
            at = neighbours[number, step] * size
            for part in range(size):
                received[to + part] = sent[at + part]
            to += size
        for side in range(2):
            at = tokens[number, side] * size
            for part in range(size):
                total = totals[at + part] - sent[number * size + part]
                received[to + part] = _rounded(total / (F(1) + F(0.25) * total))
            to += size

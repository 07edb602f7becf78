"""The decoder's network. Its forward pass takes NumPy's arrays, or in training torch's tensors.

In each round a candidate sends a few numbers to its eight neighbours, and to all others of its row
and of its column.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from lexweave.alignment.weave.decoder.candidates import STEPS, Candidates, Graph
from lexweave.alignment.weave.hmm import F
from lexweave.compiling import vectorised
from lexweave.ragged import Array

MESSAGE = 4
SENDERS = len(STEPS) + 2
ROWS = 192
"""Matrices are padded to a multiple of this, so that BLAS rounds all their rows alike."""


def forward(weights: Mapping[str, Any], features: Any, deliver: Callable[[Any], Any]) -> Any:
    """Each candidate's log odds."""
    state = (features @ weights["features"] + weights["bias"]).clip(min=0)
    for send, receive, keep, bias in zip(
        weights["send"], weights["receive"], weights["keep"], weights["biases"], strict=True
    ):
        update = deliver((state @ send).clip(min=0)) @ receive
        update += state @ keep
        update += bias
        state = state + update.clip(min=0)
    return (state @ weights["out"] + weights["prior"])[:, 0]


def log_odds(weights: Mapping[str, Array], candidates: Candidates) -> Array:
    count = len(candidates.cells)
    features = np.pad(candidates.features, ((0, -count % ROWS), (0, 0)))
    return forward(weights, features, lambda sent: deliver(sent, candidates.graph))[:count]


def deliver(messages: Array, graph: Graph) -> Array:
    """What each candidate gets from its neighbours, and summed, from its row and its column."""
    received = np.empty((len(messages), SENDERS * MESSAGE), F)
    received[len(graph.tokens) :] = 0
    sent = np.vstack([messages[: len(graph.tokens)], np.zeros((1, MESSAGE), F)])
    totals = np.zeros((graph.tokens.max(initial=0) + 1) * MESSAGE, F)
    _deliver(sent.ravel(), graph, totals, received.ravel())
    return received


@vectorised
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
                received[to + part] = total / (F(1) + F(0.25) * total)
            to += size

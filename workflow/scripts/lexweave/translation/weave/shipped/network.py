"""A ranker that comes with lexweave. `docs/dictionaries.md` says what it was trained on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from lexweave.ragged import Array
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.translation.weave.candidates import Candidates
from lexweave.translation.weave.features import Columns
from lexweave.translation.weave.ranker import rivalry

WEIGHTS = Path(__file__).with_name("ranker.safetensors")
GRAPH_FEATURES = ("paths", "entries", "spelling", "neighbours", "relays", "homographs")
OUTSIDE_FEATURES = ("corpus", "direct", "encoder")
"""Each has a network that revises the confidences so far."""
_OF_THE_GRAPHS_SIZE = ("listed", "commonness", "reach", "walk3")
"""How the columns begin whose meaning changes with the number of dictionaries."""
_BESIDE_OUTSIDE = (
    *("partners", "senses", "homographs", "length", "spaces", "capital"),
    *("edits", "respelt", "safety", "pivot_homographs"),
)
LEAST_CONFIDENCE = 0.002
NO_PIVOT_BONUS = 0.6
"""In log odds. Apertium's dictionaries were largely made from each other through pivots, so they
underrate the other pairs."""
SHARE_BESIDE_LEARNT = 0.4
SHARE_REVISING_LEARNT = 0.7
"""The revising networks learnt on small graphs, and so trust a large one too little."""


class Network(NamedTuple):
    """One hidden layer. Its weights take in the scaling of the inputs, and the calibration."""

    columns: list[str]
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def logits(self, inputs: Columns) -> Array:
        values = np.stack([inputs[name] for name in self.columns], 1, dtype=np.float32)
        hidden = np.maximum(values @ self.hidden + self.hidden_bias, 0)
        return (hidden @ self.output + self.output_bias).ravel()


@dataclass(frozen=True)
class ShippedRanker:
    networks: Mapping[str, Network]
    """`graph`, and one for each of `OUTSIDE_FEATURES`."""
    threshold: float

    def confidence(self, candidates: Candidates) -> Array:
        """From the dictionaries alone. It is 0 for a pair that only outside evidence brings."""
        logits = self.networks["graph"].logits(graph_inputs(candidates))
        return expit(logits + _bonus(candidates)) * candidates.found_with(GRAPH_FEATURES)

    def beside(self, candidates: Candidates, learnt: Array) -> Array:
        """Together with the confidences of a ranker that has learnt from the graph itself."""
        logits = self.networks["graph"].logits(graph_inputs(candidates))
        return _mixed(logits, learnt, SHARE_BESIDE_LEARNT)

    def revised(self, candidates: Candidates, earlier: Array, feature: str, learnt: bool) -> Array:
        """With the evidence of one of `OUTSIDE_FEATURES`, for the pairs that it knows of. `learnt`
        says that the earlier confidences come from `beside`."""
        logits = self.networks[feature].logits(outside_inputs(candidates, earlier, feature))
        share = SHARE_REVISING_LEARNT if learnt else 1
        revised = _mixed(logits + _bonus(candidates), earlier, share)
        return np.where(known_to(candidates, feature), revised, earlier)

    def save(self, path: StrPath) -> None:
        arrays = {
            f"{name}.{part}": getattr(network, part).astype(np.float32)
            for name, network in self.networks.items()
            for part in Network._fields[1:]
        }
        columns = {name: network.columns for name, network in self.networks.items()}
        tensors.write(path, "ranker", arrays, columns=columns, threshold=self.threshold)

    @classmethod
    def load(cls, path: StrPath) -> "ShippedRanker":
        arrays, details = tensors.read(path, "ranker")
        networks = {
            name: Network(columns, *(arrays[f"{name}.{part}"] for part in Network._fields[1:]))
            for name, columns in details["columns"].items()
        }
        return cls(networks, details["threshold"])


@cache
def shipped_ranker() -> ShippedRanker:
    return ShippedRanker.load(WEIGHTS)


def known_to(candidates: Candidates, feature: str) -> Array:
    return np.any([*candidates.columns[feature].values()], 0)


def graph_inputs(candidates: Candidates) -> Columns:
    return {
        name: _compressed(column)
        for feature in GRAPH_FEATURES
        for name, column in candidates.columns[feature].items()
        if not name.startswith(_OF_THE_GRAPHS_SIZE)
    }


def outside_inputs(candidates: Candidates, earlier: Array, feature: str) -> Columns:
    earlier = _clipped(earlier)
    graph = candidates.flat
    columns = {name: graph[name] for name in graph if name.startswith(_BESIDE_OUTSIDE)}
    columns |= {"has_pivot": graph["pivots"] > 0, **candidates.columns[feature]}
    standing = rivalry(candidates.pairs, earlier).T
    columns |= {f"standing_{number}": column for number, column in enumerate(standing)}
    return {name: _compressed(column) for name, column in columns.items()} | {
        "earlier": logit(earlier)
    }


def _bonus(candidates: Candidates) -> Array:
    return NO_PIVOT_BONUS * (candidates.flat["pivots"] == 0)


def _mixed(logits: Array, other: Array, share: float) -> Array:
    return expit(share * logits + (1 - share) * logit(_clipped(other)))


def _clipped(confidence: Array) -> Array:
    return np.clip(confidence, LEAST_CONFIDENCE, 1 - LEAST_CONFIDENCE)


def _compressed(column: Array) -> Array:
    """Counts have long tails."""
    return np.arcsinh(4 * column, dtype=np.float32)

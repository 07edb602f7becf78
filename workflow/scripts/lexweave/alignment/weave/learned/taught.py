"""Networks that have learnt a gold set's style, and the links that they give."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

import numpy as np
import torch
from torch import nn

from lexweave.alignment.weave.decoder.shipped import Decoder
from lexweave.alignment.weave.evidence import Evidence
from lexweave.alignment.weave.learned.batches import batches
from lexweave.alignment.weave.learned.examples import CELL_FEATURES, CONFIDENCE, Example
from lexweave.alignment.weave.learned.memory import MEMORY_FEATURES, Memory
from lexweave.alignment.weave.learned.network import Network
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage.weights import set_weights, weights_of

SCORING_CELLS = 8000


@dataclass(frozen=True)
class Taught:
    decoder: Decoder | None
    """The one whose confidences the networks correct."""
    memory: Memory
    networks: nn.ModuleList
    share: float
    """Of the networks in the score; the rest is the decoder's."""
    threshold: float
    calibration: Array
    """From the score, to which `threshold` applies, to the confidence."""

    @torch.inference_mode()
    def links(self, evidence: Evidence, threshold: float | None = None) -> Links:
        example = Example.of(evidence, self.decoder)
        chances = (1 - self.share) * example.cells[:, CONFIDENCE].astype(np.float32)
        for batch in batches(example, self.memory, SCORING_CELLS):
            each = torch.stack([network(batch)[batch.real] for network in self.networks])
            chances[batch.places] += self.share * each.sigmoid().mean(0).numpy()
        confidence = np.interp(chances, *self.calibration).astype(np.float32)
        kept = chances > self.threshold if threshold is None else confidence > threshold
        return evidence.grid.links(np.flatnonzero(kept), confidence[kept])

    def arrays(self) -> dict[str, Array]:
        own = {"choices": np.array([self.share, self.threshold]), "calibration": self.calibration}
        return weights_of(self.networks) | vars(self.memory) | own

    @classmethod
    def of_arrays(cls, arrays: Mapping[str, Array], decoder: Decoder | None) -> "Taught":
        memory = Memory(*(arrays[field.name] for field in fields(Memory)))
        with torch.random.fork_rng(devices=[]):
            networks = nn.ModuleList(
                Network(memory) for name in arrays if name.endswith(".cells.bias")
            )
        set_weights(networks, arrays)
        share, threshold = arrays["choices"].tolist()
        calibration = arrays.get("calibration", np.array([[0, 1], [0, 1]]))
        return cls(decoder, memory, networks.eval(), share, threshold, calibration)

    @classmethod
    def of_scorer(cls, arrays: Mapping[str, Array]) -> "Taught":
        """Version 0.3's networks lack the last features, and correct the tight style."""
        widened = {
            name: np.insert(
                array, [CONFIDENCE] * (CELL_FEATURES + MEMORY_FEATURES - array.shape[1]), 0, 1
            )
            for name, array in arrays.items()
            if name.endswith(".cells.weight")
        }
        return cls.of_arrays({**arrays, **widened, "choices": np.array([1, 0.45])}, None)

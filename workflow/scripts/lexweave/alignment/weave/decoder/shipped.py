"""The decoder with its weights. `docs/weave.md` says what they were trained on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from lexweave.alignment.weave import styles
from lexweave.alignment.weave.decoder.candidates import CORE, TIGHT, UNBRIDGED, Candidates
from lexweave.alignment.weave.decoder.network import log_odds
from lexweave.alignment.weave.evidence import Evidence
from lexweave.links.links import Links
from lexweave.ragged import Array
from lexweave.storage import tensors

FOLDER = Path(__file__).parent
PLAIN = "plain."


@dataclass(frozen=True)
class Decoder:
    weights: Mapping[str, Array]
    """The network's, and `tight`, `calibration` and `threshold`. A decoder that trusts its encoder
    only in part also has `trust`, and after `PLAIN` those of the one that needs no encoder."""

    def scores(self, evidence: Evidence) -> tuple[Array, Array]:
        """The candidates' cells, and the scores that decide which are links."""
        candidates = Candidates.of(evidence)
        return candidates.cells, self._scores(evidence, candidates)

    def _scores(self, evidence: Evidence, candidates: Candidates) -> Array:
        found = self.calibrated(candidates, evidence.similarities is not None)
        if trust := self.weights.get("trust"):
            plain = {k.removeprefix(PLAIN): v for k, v in self.weights.items() if PLAIN in k}
            cells, confidence = Decoder(plain).scores(evidence._replace(similarities=None))
            found *= trust
            found[candidates.cells.searchsorted(cells)] += (1 - trust) * confidence
        return found

    def calibrated(self, candidates: Candidates, both_orders: bool) -> Array:
        """Annotators differ most on function words, so the tight style has a share in the score. It
        grows with the bridges, which show that style what is left untranslated."""
        orders = [candidates, candidates.swapped()] if both_orders else [candidates]
        chance = sum(sigmoid(log_odds(self.weights, order)) for order in orders) / len(orders)
        score = chance + self._tight_share(candidates) * (candidates.features[:, TIGHT] - chance)
        return np.interp(score, *self.weights["calibration"]).astype(np.float32)

    def _tight_share(self, candidates: Candidates) -> Array:
        return self.weights["tight"] * (1 - candidates.features[:, UNBRIDGED])

    def links(self, evidence: Evidence, threshold: float | None = None) -> Links:
        """The tight style's score is no probability, so in the confidence the style's own
        confidence takes its place."""
        candidates = Candidates.of(evidence)
        cells, score = candidates.cells, self._scores(evidence, candidates)
        confidence = score
        if (share := self._tight_share(candidates)).any():
            core, tight = candidates.features[:, [CORE, TIGHT]].T
            voters = evidence.voters[evidence.grid.places(cells)[0]]
            gap = styles.TIGHT.confidence(core, tight, voters) - tight
            confidence = np.clip(score + share * gap, 0, 1)
        kept = score > self.weights["threshold"] if threshold is None else confidence > threshold
        return evidence.grid.links(cells[kept], confidence[kept])


@cache
def shipped_decoder(with_encoder: bool) -> Decoder:
    name = "encoder" if with_encoder else "plain"
    return Decoder(tensors.read(FOLDER / f"{name}.safetensors", "decoder")[0])


def trusting(trust: float) -> Decoder:
    """The weighted mean of the two shipped decoders. `trust` is the share of the encoder's."""
    if trust == 1:
        return shipped_decoder(True)
    plain = {PLAIN + name: array for name, array in shipped_decoder(False).weights.items()}
    return Decoder({**shipped_decoder(True).weights, **plain, "trust": np.array([trust], "f")})


def sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(values / 2)

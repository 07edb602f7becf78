"""The state of an unfinished training, from which it goes on exactly."""

import hashlib
import json
import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.optim import Optimizer

from lexweave.errors import UserError
from lexweave.storage import tensors
from lexweave.storage.files import StrPath
from lexweave.storage.weights import set_weights, weights_of

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    key: str
    """Names the inputs and settings; a checkpoint with another key is of another training."""
    seconds: float = 300.0

    @classmethod
    def of(cls, path: StrPath, inputs: Iterable[StrPath], *settings: Any) -> "Checkpoint":
        digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
        for name in inputs:
            with Path(name).open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return cls(Path(path), digest.hexdigest())

    def save(self, model: nn.Module, optimisers: Sequence[Optimizer], steps: int) -> None:
        arrays = weights_of(model) | {
            f"optimiser/{number}/{parameter}/{name}": torch.as_tensor(value).cpu().numpy()
            for number, optimiser in enumerate(optimisers)
            for parameter, state in optimiser.state_dict()["state"].items()
            for name, value in state.items()
        }
        tensors.write(self.path, "checkpoint", arrays, key=self.key, steps=steps)

    def restore(self, model: nn.Module, optimisers: Sequence[Optimizer]) -> int:
        """How many steps had been taken; 0 if there is nothing to go on from."""
        if not self.path.exists():
            return 0
        try:
            arrays, details = tensors.read(self.path, "checkpoint")
        except UserError:
            log.info("the checkpoint cannot be read; starting afresh")
            return 0
        if details["key"] != self.key:
            log.info("the checkpoint is of other inputs or settings; starting afresh")
            return 0
        set_weights(model, arrays)
        states = [optimiser.state_dict() for optimiser in optimisers]
        for key in arrays.keys() - model.state_dict().keys():
            _, number, parameter, name = key.split("/")
            value = torch.from_numpy(arrays[key]) if arrays[key].ndim else arrays[key].item()
            states[int(number)]["state"].setdefault(int(parameter), {})[name] = value
        for optimiser, state in zip(optimisers, states, strict=True):
            optimiser.load_state_dict(state)
        log.info("resuming after %d steps", details["steps"])
        return int(details["steps"])


def remaining_steps(
    count: int, model: nn.Module, optimisers: Sequence[Optimizer], checkpoint: Checkpoint | None
) -> Iterator[int]:
    """Those that the checkpoint has not seen. It is saved between steps, whenever it is due."""
    saved = time.monotonic()
    for step in range(checkpoint.restore(model, optimisers) if checkpoint else 0, count):
        yield step
        if checkpoint and time.monotonic() - saved >= checkpoint.seconds:
            checkpoint.save(model, optimisers, step + 1)
            saved = time.monotonic()

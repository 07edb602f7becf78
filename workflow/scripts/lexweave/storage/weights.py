"""A network's weights as plain arrays."""

from collections.abc import Mapping

import torch
from torch import nn

from lexweave.ragged import Array


def weights_of(model: nn.Module) -> dict[str, Array]:
    return {name: tensor.cpu().numpy() for name, tensor in model.state_dict().items()}


def set_weights(model: nn.Module, arrays: Mapping[str, Array]) -> None:
    model.load_state_dict({name: torch.from_numpy(arrays[name]) for name in model.state_dict()})

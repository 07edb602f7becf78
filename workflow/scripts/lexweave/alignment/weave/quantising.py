"""Linear layers in 8-bit integers, which are about twice as fast on a CPU and align as well."""

import platform

import torch
from torch import Tensor, nn

LARGEST_INPUT = 63
"""Seven bits, since AVX2 adds two products in 16."""


class QuantisedLinear(nn.Module):
    """Each token has its own scale, so that its result does not depend on the batch."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        weights = layer.weight.detach().float()
        self._scales = weights.abs().amax(1).clamp(min=1e-12) / 127
        self._zeros = torch.zeros(len(weights), dtype=torch.long)
        whole = (weights / self._scales[:, None]).round().to(torch.int8)
        self._weights = torch.ops.onednn.qlinear_prepack(whole, None)
        self._bias = torch.zeros(1) if layer.bias is None else layer.bias.detach()

    def forward(self, inputs: Tensor) -> Tensor:
        largest = torch.maximum(inputs.amax(-1, keepdim=True), -inputs.amin(-1, keepdim=True))
        scales, zero = largest.clamp(min=1e-12) / LARGEST_INPUT, LARGEST_INPUT + 1
        whole = torch.addcmul(torch.tensor(zero + 0.5), inputs, 1 / scales).to(torch.uint8)
        sums = torch.ops.onednn.qlinear_pointwise(
            *(whole, 1.0, zero, self._weights, self._scales, self._zeros),
            *(None, 1.0, 0, torch.float32, "none", [], ""),
        )
        return torch.addcmul(self._bias, sums, scales, out=sums)


def quantise(model: nn.Module) -> None:
    """In place, on the processors for which torch has these kernels."""
    if platform.machine() in ("x86_64", "AMD64") and torch.backends.mkldnn.is_available():
        for module in list(model.modules()):
            for name, layer in module.named_children():
                if isinstance(layer, nn.Linear):
                    setattr(module, name, QuantisedLinear(layer))

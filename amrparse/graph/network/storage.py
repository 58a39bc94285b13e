"""Weights as one int8 copy, which both the ONNX graphs and fine-tuning read.

Each output of a linear layer and each row of a large table has a scale of its own.
"""

import numpy as np
import torch
from safetensors.numpy import load, save
from torch import Tensor, nn

SCALE = "scale"

# Without VNNI, a CPU adds pairs of products in 16 bits, which overflow unless weights keep to 7.
_LINEAR_RANGE, _TABLE_RANGE = 63, 127
# Smaller layers cost little as they are, and tend to be the sensitive ones.
_LEAST_SIZE = 20_000


def is_quantized(module: nn.Module) -> bool:
    """Say whether a module's weight is stored as int8."""
    return isinstance(module, nn.Linear | nn.Embedding) and module.weight.numel() >= _LEAST_SIZE


def stored_weights(network: nn.Module, is_fine_tuned: bool = False) -> dict[str, Tensor]:
    """Give the tensors to store. An int8 linear weight is ``[inputs, outputs]``.

    Fine-tuned weights lie so near those they started from that rounding to the nearest step would
    undo what they learned. They are rounded at random, which keeps it on average.
    """
    generator = torch.Generator().manual_seed(0)
    weights = {name: value.detach().cpu().float() for name, value in network.state_dict().items()}
    for name, module in network.named_modules():
        if is_quantized(module):
            weight, is_linear = weights[f"{name}.weight"], isinstance(module, nn.Linear)
            steps = _LINEAR_RANGE if is_linear else _TABLE_RANGE
            scale = weight.abs().amax(1).clamp(min=1e-12) / steps
            offsets = torch.rand(weight.shape, generator=generator) if is_fine_tuned else 0.5
            rounded = (
                (weight / scale[:, None] + offsets).floor().clamp(-steps, steps).to(torch.int8)
            )
            weights[f"{name}.weight"] = rounded.T.contiguous() if is_linear else rounded
            weights[f"{name}.{SCALE}"] = scale
    return weights


def write_weights(weights: dict[str, Tensor]) -> bytes:
    """Give the safetensors file of stored weights."""
    return save({name: np.ascontiguousarray(value.numpy()) for name, value in weights.items()})


def read_weights(content: bytes, network: nn.Module) -> dict[str, Tensor]:
    """Give the float weights of a safetensors file, for those modules that ``network`` has."""
    stored = {name: torch.from_numpy(value.copy()) for name, value in load(content).items()}
    for name, module in network.named_modules():
        if (scale := stored.pop(f"{name}.{SCALE}", None)) is not None:
            weight = stored[f"{name}.weight"]
            weight = weight.T if isinstance(module, nn.Linear) else weight
            stored[f"{name}.weight"] = weight * scale[:, None]
    return stored


@torch.no_grad()
def copy_weights(weights: dict[str, Tensor], network: nn.Module) -> None:
    """Put weights into a network. Rows for symbols added since keep their fresh values."""
    for name, value in network.state_dict().items():
        if name in weights:
            value[: len(weights[name])] = weights[name]

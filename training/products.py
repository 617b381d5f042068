"""Products with a frozen matrix, which take nearly all of training's time."""

import functools
import math
from collections.abc import Callable
from typing import Any

import scipy.linalg
import torch
from torch import Tensor

BLOCK = 64
ZERO_POINT = 128

Product = Callable[[Tensor], Tensor]


class Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, product: Product, transposed: Product) -> Tensor:
        context.transposed = transposed
        return product(inputs)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed(gradient), None, None


class Exact:
    """Weights stay in bfloat16 whatever the arithmetic is in, which halves their memory."""

    def __init__(self, weight: Tensor) -> None:
        self._weight = weight

    def __call__(self, inputs: Tensor) -> Tensor:
        return inputs @ self._weight.to(inputs.dtype).T


class Rounded:
    """In 8-bit integers, which are nearly twice as fast on an x86 CPU."""

    def __init__(self, weight: Tensor) -> None:
        self._weight = weight

    @functools.cached_property
    def _packed(self) -> tuple[Tensor, Tensor, Tensor]:
        """On first use, since the lower blocks have no backward pass."""
        integers, scales = to_integers(rotate(self._weight.contiguous().float()))
        packed = torch.ops.onednn.qlinear_prepack(integers.to(torch.int8), None)
        return packed, scales.flatten(), torch.zeros(len(scales), dtype=torch.long)

    def __call__(self, inputs: Tensor) -> Tensor:
        integers, scales = to_unsigned(rotate(inputs.detach()))
        outputs: Tensor = torch.ops.onednn.qlinear_pointwise(
            integers, 1.0, ZERO_POINT, *self._packed, None, 1.0, 0, inputs.dtype, "none", [], ""
        )
        return outputs.mul_(scales.to(inputs.dtype))


def to_integers(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Gives rows within ±127, and each one's scale."""
    scales = rows.abs().amax(-1, keepdim=True).clamp(min=1e-30) / 127
    return (rows * (1 / scales)).round(), scales


@torch.compile(dynamic=True)  # Makes one pass over memory of these steps.
def to_unsigned(rows: Tensor) -> tuple[Tensor, Tensor]:
    integers, scales = to_integers(rows.float())
    return (integers + ZERO_POINT).to(torch.uint8), scales


def rotate(rows: Tensor) -> Tensor:
    """Spreads the few huge values that would round all others to zero (Ashkboos et al., 2024).

    One rotation of both factors leaves their product as it was.
    """
    block = math.gcd(BLOCK, rows.shape[-1])
    return (rows.reshape(-1, block) @ rotation(block).to(rows.dtype)).view(rows.shape)


@functools.cache
def rotation(size: int) -> Tensor:
    return torch.from_numpy(scipy.linalg.hadamard(size) / size**0.5).float()

"""Rounds one matrix to 4 or 8 bits, in the layout of onnxruntime's MatMulNBits."""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slm_code_interpreter.settings import available_cores

Array = NDArray[Any]

BLOCKS = {4: 32, 8: 128}  # Weights that share a scale.
WEIGHTS_AT_ONCE = 1 << 16  # Few enough to stay in the CPU's cache.
# Steps that a block's range is cut into. With over 15, its extremes are clipped for a finer grid.
STEPS_TO_TRY = (14.4, 15.0, 15.5, 16.0, 16.7)
MAX_BOOST = 4.0


class Quantised(NamedTuple):
    weights: Array
    scales: Array
    zero_points: Array


def block_size(bits: int, columns: int) -> int:
    return math.gcd(BLOCKS[bits], columns)


def boosts(activations: Array) -> Array:
    """Factors for a matrix's columns, so that those with large inputs are rounded more finely.

    The graph divides the inputs by the same factors (as in AWQ: Lin et al., 2023).
    """
    relative = np.sqrt(activations / np.median(activations))
    return np.asarray(relative.clip(1 / MAX_BOOST, MAX_BOOST), np.float32)


def quantise(matrix: Array, bits: int, activations: Array | None = None) -> Quantised:
    """With each column's typical input, `activations`, 4-bit scales are fitted to the output."""
    rows = max(1, WEIGHTS_AT_ONCE // matrix.shape[1])

    def piece(start: int) -> Quantised:
        return quantise_rows(matrix[start : start + rows].astype(np.float32), bits, activations)

    with ThreadPoolExecutor(available_cores()) as pool:
        pieces = list(pool.map(piece, range(0, len(matrix), rows)))
    return Quantised(*map(np.concatenate, zip(*pieces, strict=True)))


def quantise_rows(rows: Array, bits: int, activations: Array | None) -> Quantised:
    top, block = 2**bits - 1, block_size(bits, rows.shape[1])
    blocks = np.ascontiguousarray(rows.reshape(-1, block).T)  # numpy reduces fastest down columns.
    low, high = np.minimum(blocks.min(0), 0), np.maximum(blocks.max(0), 0)
    span = np.maximum(high - low, 1e-12)

    def grid(steps: float) -> tuple[Array, Array, Array]:
        scale = span / np.float32(steps)
        zero = np.rint(top / 2 - (low + high) / (2 * scale)).clip(0, top)
        levels = np.minimum(np.maximum(np.rint(blocks / scale), -zero), top - zero)
        return levels, scale, zero

    levels, scale, zero = grid(top)
    if activations is not None and bits == 4:
        importance = np.tile(np.square(activations).reshape(-1, block).T, len(rows))
        weighted, best = importance * blocks, np.zeros_like(scale)
        for tried, _, tried_zero in map(grid, STEPS_TO_TRY):
            # The least-squares scale for these levels, and how much of the error it removes.
            overlap = np.einsum("ij,ij->j", weighted, tried)
            fitted = overlap / (np.einsum("ij,ij,ij->j", importance, tried, tried) + 1e-30)
            better = fitted * overlap > best
            best = np.where(better, fitted * overlap, best)
            scale, zero = np.where(better, fitted, scale), np.where(better, tried_zero, zero)
        levels = np.minimum(np.maximum(np.rint(blocks / scale), -zero), top - zero)
    codes = (levels + zero).astype(np.uint8).T.reshape(len(rows), -1, block)
    zero_points = zero.astype(np.uint8).reshape(len(rows), -1)
    return Quantised(pack(codes, bits), scale.reshape(len(rows), -1), pack(zero_points, bits))


def pack(codes: Array, bits: int) -> Array:
    """Two 4-bit codes share a byte, the first in its low half."""
    if bits == 8:
        return codes
    packed = codes[..., 0::2].copy()
    packed[..., : codes.shape[-1] // 2] |= codes[..., 1::2] << 4
    return packed

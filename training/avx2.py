"""Builds and calls `avx2.cpp`."""

import ctypes
import functools
import subprocess
import tempfile
from ctypes import c_long, c_void_p
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import pad

BLOCK, ROWS, COLUMNS = 128, 6, 16
FLAGS = "-O3 -mavx2 -mfma -ffinite-math-only -fno-signed-zeros -fno-strict-aliasing"


class Narrow:
    """In 8-bit integers with 16-bit sums, for an x86 CPU with no VNNI instructions."""

    def __init__(self, weight: Tensor) -> None:
        self._weight = weight
        columns, depth = weight.shape
        self._shape = columns + -columns % COLUMNS, depth + -depth % BLOCK

    @functools.cached_property
    def _packed(self) -> Tensor:
        """On first use, since the lower blocks have no backward pass."""
        matrix = padded(self._weight, *self._shape)
        packed = torch.zeros(library().packed_size(*self._shape), dtype=torch.uint8)
        library().pack(matrix.data_ptr(), *self._shape, packed.data_ptr())
        return packed

    def __call__(self, inputs: Tensor) -> Tensor:
        rows, (columns, depth) = len(inputs), self._shape
        matrix = padded(inputs, rows, depth)
        outputs = torch.empty(rows + -rows % ROWS, columns)
        library().multiply(
            matrix.data_ptr(), rows, self._packed.data_ptr(), columns, depth, outputs.data_ptr()
        )
        return outputs[:rows, : len(self._weight)].detach().to(inputs.dtype)


def padded(matrix: Tensor, rows: int, depth: int) -> Tensor:
    if matrix.shape != (rows, depth):
        matrix = pad(matrix, (0, depth - matrix.shape[1], 0, rows - len(matrix)))
    return matrix.contiguous().float()


@functools.cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_suffix(".cpp"), Path(folder, "avx2.so")
        subprocess.run(["g++", *FLAGS.split(), "-shared", "-fPIC", source, "-o", built], check=True)
        loaded = ctypes.CDLL(str(built))
    loaded.packed_size.argtypes, loaded.packed_size.restype = [c_long, c_long], c_long
    loaded.pack.argtypes = [c_void_p, c_long, c_long, c_void_p]
    loaded.multiply.argtypes = [c_void_p, c_long, c_void_p, c_long, c_long, c_void_p]
    return loaded
